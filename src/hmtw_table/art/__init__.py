"""A group's own deck art: from a zip of pictures to one small document that every seat loads."""
