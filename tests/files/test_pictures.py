import multiprocessing
import random
import struct
import zlib
from pathlib import Path

import pillow_heif
import pytest
from PIL import ExifTags, Image

from flareboard.errors import FlareboardError
from flareboard.files import pictures
from flareboard.files.pictures import count_pages, open_picture

HEIC = Path(__file__).parent / "pictures" / "sideways.heic"  # `flag()`, stored on its side.
RED, BLUE = (255, 0, 0), (0, 0, 255)
Turn = Image.Transpose
AS_STORED = {
    2: Turn.FLIP_LEFT_RIGHT,
    3: Turn.ROTATE_180,
    4: Turn.FLIP_TOP_BOTTOM,
    5: Turn.TRANSPOSE,
    6: Turn.ROTATE_90,
    7: Turn.TRANSVERSE,
    8: Turn.ROTATE_270,
}


def flag():
    image = Image.new("RGB", (128, 64), BLUE)
    image.paste(RED, (0, 0, 64, 32))
    return image


def assert_is_the_flag(picture):
    assert (picture.mode, picture.size) == ("RGB", (64, 32))
    for at, colour in {(12, 6): RED, (52, 6): BLUE, (12, 26): BLUE}.items():
        assert picture.getpixel(at) == pytest.approx(colour, abs=12)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".avif", ".tif"])
@pytest.mark.parametrize("orientation", AS_STORED)
def test_a_photo_opens_upright(tmp_path, suffix, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    quality = {} if suffix == ".tif" else {"quality": 95}
    flag().transpose(AS_STORED[orientation]).save(path := tmp_path / f"photo{suffix}", exif=exif, **quality)
    assert_is_the_flag(open_picture(path, 64))


def test_a_heic_photo_opens_upright():
    assert_is_the_flag(open_picture(HEIC, 64))


def test_a_heic_photo_with_damaged_metadata_still_opens(tmp_path):
    (path := tmp_path / "photo.heic").write_bytes(HEIC.read_bytes().replace(b"Exif", b"\xc4xif", 1))
    assert_is_the_flag(open_picture(path, 64))


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("CMYK", "JPEG"), ("P", "PNG"), ("RGB", "PDF"), ("P", "GIF"), ("RGB", "BMP"), ("CMYK", "TIFF")],
)
def test_the_content_decides_and_not_the_name(tmp_path, mode, kind):
    flag().convert(mode).save(path := tmp_path / "page.txt", kind)
    assert_is_the_flag(open_picture(path, 64))


def test_sixteen_bits_are_scaled_and_transparency_is_kept(tmp_path):
    Image.new("I;16", (8, 8), 0x8080).save(grey := tmp_path / "grey.png")
    Image.new("RGBA", (8, 8), (*RED, 128)).save(clear := tmp_path / "clear.png")
    assert open_picture(grey, 4).getpixel((1, 1)) == pytest.approx((128, 128, 128), abs=1)
    assert open_picture(clear, 4).getpixel((1, 1)) == (*RED, 128)


def png_of(bit_depth, colour_type, row, key):
    """Two pixels, the first of which has the transparent colour."""
    header = struct.pack(">IIBBBBB", 2, 1, bit_depth, colour_type, 0, 0, 0)
    chunks = (b"IHDR" + header, b"tRNS" + key, b"IDAT" + zlib.compress(b"\0" + row), b"IEND")
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize(
    ("bit_depth", "colour_type", "row", "key", "other"),
    [
        (1, 0, "80", "0001", 0),
        (2, 0, "90", "0002", 85),
        (4, 0, "73", "0007", 51),
        (8, 0, "7733", "0077", 51),
        (16, 0, "8080 8081", "8080", 128),
        (16, 2, "8012 8012 8012 3333 3333 3333", "8012 8012 8012", 51),
    ],
)
def test_a_colour_key_is_transparent_at_every_depth(tmp_path, bit_depth, colour_type, row, key, other):
    path = tmp_path / "token.png"
    path.write_bytes(png_of(bit_depth, colour_type, bytes.fromhex(row), bytes.fromhex(key)))
    picture = open_picture(path, 2)
    assert picture.getpixel((0, 0))[3] == 0
    assert picture.getpixel((1, 0)) == (other, other, other, 255)


@pytest.mark.parametrize("bits", [10, 12])
def test_a_deep_grey_heic_opens(tmp_path, monkeypatch, bits):
    monkeypatch.setattr(pillow_heif.options, "SAVE_HDR_TO_12_BIT", bits == 12)
    pillow_heif.from_bytes("I;16", (64, 64), b"\x00\x60" * 64 * 64).save(path := tmp_path / "scan.heic")
    assert pillow_heif.open_heif(path).info["bit_depth"] == bits
    assert open_picture(path, 32).getpixel((9, 9)) == pytest.approx((96, 96, 96), abs=3)


def test_a_heic_decoder_that_dies_is_reported():
    def kill_it(share):
        for child in set(multiprocessing.active_children()) - others:
            child.kill()

    others = set(multiprocessing.active_children())
    with pytest.raises(FlareboardError, match="crashed the HEIC decoder"):
        open_picture(HEIC, 64, progress=kill_it)


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_may_lack_its_end_marker_but_no_pixels(tmp_path, progressive):
    photo = Image.frombytes("RGB", (160, 96), random.Random(1).randbytes(160 * 96 * 3))
    photo.save(path := tmp_path / "photo.jpg", progressive=progressive)
    whole, content = open_picture(path, 20), path.read_bytes()
    for missing in (1, 2):
        path.write_bytes(content[:-missing])
        assert open_picture(path, 20) == whole
    for missing in (12, 300, len(content) // 2):
        path.write_bytes(content[:-missing])
        with pytest.raises(FlareboardError, match="is damaged"):
            open_picture(path, 20)


def test_a_tall_picture_is_reduced_without_seams(tmp_path):
    Image.linear_gradient("L").resize((30, 1777)).save(path := tmp_path / "tall.png")
    picture = open_picture(path, 512)
    assert [picture.getpixel((3, y))[0] for y in range(512)] == pytest.approx(
        [y / 2 for y in range(512)], abs=1.5
    )


def test_a_page_of_a_pdf_is_picked_by_its_number(tmp_path):
    Image.new("RGB", (50, 50)).save(path := tmp_path / "book.pdf", save_all=True, append_images=[flag()])
    assert count_pages(path) == 2
    assert_is_the_flag(open_picture(path, 64, page=2))
    with pytest.raises(FlareboardError, match="has no page 3: its last is page 2"):
        open_picture(path, 64, page=3)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "PDF", "HEIC", "AVIF", "TIFF", "GIF", "BMP"])
def test_half_a_file_is_called_damaged(tmp_path, kind):
    path = tmp_path / "half"
    path.write_bytes(HEIC.read_bytes()) if kind == "HEIC" else flag().save(path, kind)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(FlareboardError, match="half is damaged"):
        open_picture(path, 64)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"BMX bikes, and other text", "is not a PNG, JPEG, .* or PDF"),
        (None, "could not be read"),
    ],
)
def test_what_is_no_picture_is_refused_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "page.png"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(FlareboardError, match=cause):
        open_picture(path, 64)


def test_a_locked_pdf_is_called_locked(tmp_path):
    flag().save(path := tmp_path / "book.pdf")
    lock = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O (%s) /U (%s) >> /Root" % (b"o" * 32, b"u" * 32)
    path.write_bytes(path.read_bytes().replace(b"/Root", lock))
    with pytest.raises(FlareboardError, match="locked with a password"):
        open_picture(path, 64)


@pytest.mark.parametrize(
    ("limit", "cause"), [("MOST_PICTURE_PIXELS", "megapixels"), ("MOST_PICTURE_BYTES", "MB")]
)
def test_an_oversized_picture_is_refused(tmp_path, monkeypatch, limit, cause):
    flag().save(path := tmp_path / "page.png")
    monkeypatch.setattr(pictures, limit, 100)
    for oversized in (path, HEIC):
        with pytest.raises(FlareboardError, match=f"too large: the limit is .* {cause}"):
            open_picture(oversized, 64)
