"""A table with something of everything that a group keeps."""


def campaign(site):
    """Its connected GM, then Ana and Bo."""
    gm, ana, bo = clients = site.party("Ana", "Bo 🐺")
    ana.do(
        "edit_sheet", adventurer=ana.seat.seat, sheet={"swords": 4, "weapon": "axe", "pack": "Rope"}
    )
    bo.do("add_light", kind="torch", bearer=bo.seat.seat)
    gm.do("set_zones", zones=[{"name": "Bridge"}, {"name": "Far bank", "note": "Slick"}])
    gm.do("add_enemy", sheet={"name": "Goblin", "notes": "Can be bribed"}, count=2)
    gm.do("save_encounter", plan={"name": "Toll"}, from_board=True)
    gm.do("save_chart", name="Echoes", text="I-X Dripping\nXI-XXI Footsteps")
    return [client.synced() for client in clients]
