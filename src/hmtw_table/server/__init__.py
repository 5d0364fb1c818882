"""The web server: routes, sockets, one live room per table, and the limits around them."""
