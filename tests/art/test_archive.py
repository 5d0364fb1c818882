import stat
import struct
import tracemalloc
import zipfile
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from hmtw_table.art.archive import MAX_FILES, read_zip
from hmtw_table.art.deck import UnusableError
from hmtw_table.art.pictures import MAX_FILE_BYTES, MAX_WEBP_BYTES, SIZE, shrink
from tests.art.files import colour_of, noise, picture, png_claiming, zipped

RED, BLUE = (1, 0, 0), (0, 0, 1)


def read(data):
    return read_zip(BytesIO(data))


def reasons(upload):
    return {skipped.file: skipped.reason for skipped in upload.skipped}


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"])
@pytest.mark.parametrize("size", [(30, 50), (500, 500)])
def test_any_usual_picture_becomes_a_card_sized_webp(kind, size):
    webp = shrink(picture(kind=kind, size=size))
    card = Image.open(BytesIO(webp))
    assert (card.format, card.size, colour_of(webp)) == ("WEBP", SIZE, RED)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "shown"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
        ("I;16", 9000, "PNG", (0, 0, 0)),
        ("I;16B", 9000, "TIFF", (0, 0, 0)),
        ("RGBA", (0, 0, 0, 0), "PNG", (1, 1, 1)),
        ("LA", (0, 255), "PNG", (0, 0, 0)),
    ],
)
def test_print_colours_deep_greys_and_transparency_look_right(mode, colour, kind, shown):
    assert colour_of(shrink(picture(colour, kind, mode=mode))) == shown


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    photo, exif, output = Image.new("RGB", (170, 100), "red"), Image.Exif(), BytesIO()
    photo.paste("blue", (0, 0, 85, 100))
    exif.update({0x0112: 6, 0x013B: "Home address"})
    photo.save(output, "JPEG", exif=exif)
    webp = shrink(output.getvalue())
    assert Image.open(BytesIO(webp)).getpixel((230, 10))[2] > 200
    assert b"Home address" not in webp


def test_even_pure_noise_is_made_small():
    assert len(shrink(noise())) <= MAX_WEBP_BYTES


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("readme.txt", b"hello", "not a JPEG"),
        ("moon.png", b"<svg onload='alert(1)'/>", "not a JPEG"),
        ("moon.svg", b"<svg/>", "SVG"),
        ("moon.png", b"", "not a JPEG"),
        ("moon.jpg", picture()[:-40], "cut short"),
        ("moon.png", png_claiming(6_000), "too many pixels"),
        ("moon.png", png_claiming(60_000), "too many pixels"),
        ("../moon.jpg", picture(), "leads outside"),
        ("deck\\..\\..\\moon.jpg", picture(), "leads outside"),
        ("/moon.jpg", picture(), "leads outside"),
        ("C:/moon.jpg", picture(), "leads outside"),
        ("more.zip", zipped({"moon.jpg": picture()}), "inside a zip"),
        ("holiday.jpg", picture(), "does not say which card"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_skipped_by_name_and_the_rest_is_kept(name, data, reason):
    upload = read(zipped({name: data, "sun.jpg": picture()}))
    assert list(upload.pictures) == ["major-19"]
    assert list(reasons(upload)) == [name]
    assert reason in reasons(upload)[name]


def test_a_link_is_not_followed():
    link = zipfile.ZipInfo("moon.jpg")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "leads outside" in reasons(read(zipped({link: b"../sun.jpg"})))["moon.jpg"]


def test_compression_that_cannot_be_bounded_is_not_unpacked():
    upload = read(zipped({"moon.jpg": picture()}, zipfile.ZIP_BZIP2))
    assert "unusual" in reasons(upload)["moon.jpg"]


def test_a_bomb_is_not_unpacked_whether_or_not_it_declares_its_size():
    honest = zipped({"moon.png": bytes(MAX_FILE_BYTES + 1)})
    lying = honest.replace(struct.pack("<I", MAX_FILE_BYTES + 1), struct.pack("<I", 500))
    tracemalloc.start()
    try:
        assert "64 MB" in reasons(read(honest))["moon.png"]
        assert "damaged" in reasons(read(lying))["moon.png"]
        assert tracemalloc.get_traced_memory()[1] < MAX_FILE_BYTES / 10
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("count", "length"), [(MAX_FILES + 1, 1), (100, 30_000)])
def test_an_endless_list_of_files_is_refused(count, length):
    with pytest.raises(UnusableError, match="2,000 files"):
        read(zipped({f"{n}{'x' * length}": b"" for n in range(count)}))


def test_a_second_picture_of_a_card_is_used_only_if_the_first_fails():
    files = {"thumbs/sun.jpg": picture("blue"), "sun.jpg": picture("red")}
    upload = read(zipped(files))
    assert colour_of(upload.pictures["major-19"].webp) == RED
    assert reasons(upload) == {"thumbs/sun.jpg": "Another picture was used for the Sun (19)."}
    assert colour_of(read(zipped(files | {"sun.jpg": b"?"})).pictures["major-19"].webp) == BLUE


def test_names_in_unflagged_utf8_are_read_and_control_characters_are_not_passed_on():
    data = zipped({"XXtoile.jpg": picture(), "a\x1b[2J\u202e.txt": b""})
    upload = read(data.replace(b"XXtoile", "Étoile".encode()))
    assert upload.pictures["major-17"].file == "Étoile.jpg"
    assert list(reasons(upload)) == ["a\ufffd[2J\ufffd.txt"]


SOUND = zipped(
    {"sun.png": picture(kind="PNG"), "moon.gif": picture(kind="GIF")}, zipfile.ZIP_STORED
)
DAMAGE = st.lists(st.tuples(st.floats(0, 1), st.binary(max_size=4), st.integers(0, 4)), max_size=4)


def damaged(data, damage):
    for place, new, length in damage:
        at = int(place * len(data))
        data = data[:at] + new + data[at + length :]
    return data


@settings(max_examples=60)
@given(DAMAGE)
def test_any_damage_to_a_zip_gives_cards_or_a_sentence(damage):
    try:
        upload = read(damaged(SOUND, damage))
    except UnusableError:
        return
    assert all(colour_of(card.webp) == RED for card in upload.pictures.values())


@settings(max_examples=60)
@given(st.sampled_from(["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"]), DAMAGE)
def test_any_damage_to_a_picture_gives_a_card_or_a_sentence(kind, damage):
    try:
        webp = shrink(damaged(picture(kind=kind), damage))
    except UnusableError:
        return
    assert Image.open(BytesIO(webp)).size == SIZE


def test_a_suit_with_an_unknown_name_is_listed_with_its_own_reason():
    upload = read(
        zipped({f"{word}{n}.png": picture() for word in ("", "Gems") for n in range(1, 15)})
    )
    assert upload.pictures["major-1"].file == "1.png"
    assert "belong to a suit" in reasons(upload)["Gems1.png"]
