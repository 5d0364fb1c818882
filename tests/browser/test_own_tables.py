from playwright.sync_api import expect

from tests.browser.page import PHONE, button, faults, field, from_menu, stack_deck


def new_table(page):
    tables = from_menu(page, "Your own tables")
    button(tables, "New table").click()
    return tables


def load(tables, name, data):
    with tables.page.expect_file_chooser() as chooser:
        button(tables, "Load a CSV").click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": data})


def test_a_bad_line_is_named_and_a_drawn_entry_is_private_until_shown(server, visit):
    gm, ana = server.party("Ana")
    stack_deck(gm, "major", "VII")
    page, player = visit(gm.seat, PHONE), visit(ana.seat)
    tables = new_table(page)
    entries = tables.get_by_label("Entries")
    entries.fill("The Sewers\nI-V: Torches gutter\nVI-Z: <b>Rats</b>")
    button(tables, "Save table").click()
    expect(tables.get_by_role("alert")).to_contain_text("Line 3 (“VI-Z: <b>Rats</b>”)")
    assert faults(page, "dialog[open]") == []

    page.keyboard.press("Escape")
    from_menu(page, "Your own tables")
    entries.fill(entries.input_value().replace("Z", "X"))
    button(tables, "Save table").click()
    expect(tables.get_by_role("region", name="The Sewers")).to_contain_text("6–10")
    tables.get_by_label("Use as the Meatgrinder").click()
    gm.until(lambda view: view["gm"]["meatgrinder"] is not None)
    assert faults(page, "dialog[open]") == []

    button(tables, "Draw").click()
    expect(page.get_by_text("<b>Rats</b>", exact=True)).to_be_visible()
    expect(player.locator('[data-card="major-7"]').first).to_be_visible()
    assert "Rats" not in player.content()
    page.get_by_role("button", name="Show").click()
    expect(player.get_by_text("<b>Rats</b>", exact=True).first).to_be_visible()


def test_a_csv_is_loaded_in_any_encoding_that_a_spreadsheet_saves(server, visit):
    tables = new_table(visit(server.open_table()))
    for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]:
        text = f"Ace–10;Café in {encoding}"
        load(tables, "Wants.csv", text.encode(encoding))
        expect(tables.get_by_label("Entries")).to_have_value(text)
    expect(field(tables, "Name")).to_have_value("Wants")
    load(tables, "Wants.xlsx", b"PK\x03\x04\x00\x00")
    expect(tables.get_by_role("alert")).to_contain_text("not a text file")


def test_editing_a_table_keeps_its_entries_and_it_can_be_deleted(server, visit):
    (gm,) = server.party()
    page = visit(gm.seat)
    tables = from_menu(page, "Your own tables")
    for text in ["1-3: 4, 5 or 6 rats; cups\nPage: King - 2", 'Cups,"a\n2 ""b"", |"\nWands,c']:
        gm.do("save_chart", name="Before", text=text)
        (before,) = gm.view["gm"]["charts"]
        button(tables, "Edit").click()
        field(tables, "Name").fill("After")
        button(tables, "Save table").click()
        gm.until(lambda view: view["gm"]["charts"][0]["name"] == "After")
        assert gm.view["gm"]["charts"] == [before | {"name": "After"}]
        button(tables, "Delete").click()
        button(page, "Delete table").click()
        expect(tables.get_by_role("region")).to_have_count(0)
