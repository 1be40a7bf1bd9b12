import pytest
from PIL import ExifTags, Image

from flareboard.errors import FlareboardError
from flareboard.files.own_pictures import keep_picture, own_pictures, picture_file


def test_a_photo_is_kept_once_upright_reduced_and_without_its_details(tmp_path):
    details = Image.Exif()
    details.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Secret"})
    Image.new("RGB", (2048, 1024), "red").save(photo := tmp_path / "photo.jpg", exif=details)
    name = keep_picture(photo)
    assert (keep_picture(photo), own_pictures()) == (name, [name])
    assert Image.open(picture_file(name)).size == (256, 512)
    assert b"Secret" not in picture_file(name).read_bytes()


@pytest.mark.parametrize(
    ("mode", "colour", "suffix", "kept"),
    [
        ("RGBA", (0, 0, 0, 0), ".png", (0, 0, 0, 0)),
        ("I;16", 128 * 257, ".png", (128, 128, 128)),
        ("CMYK", (0, 255, 255, 0), ".jpg", (255, 0, 0)),
        ("RGB", (0, 0, 255), ".webp", (0, 0, 255)),
    ],
)
def test_colours_and_transparency_are_kept(tmp_path, mode, colour, suffix, kept):
    Image.new(mode, (16, 16), colour).save(path := tmp_path / f"picture{suffix}")
    assert Image.open(picture_file(keep_picture(path))).getpixel((8, 8)) == pytest.approx(kept, abs=2)


@pytest.mark.parametrize("length", [0, 3, 200])
def test_a_broken_picture_is_refused_by_name_and_nothing_is_kept(tmp_path, length):
    Image.effect_noise((64, 64), 50).save(path := tmp_path / "broken.png")
    path.write_bytes(path.read_bytes()[:length])
    with pytest.raises(FlareboardError, match=r"broken\.png"):
        keep_picture(path)
    assert own_pictures() == []


def test_a_name_never_leads_out_of_the_pictures_folder(home):
    (home / "pictures").mkdir()
    (home / "secret.png").touch()
    assert picture_file("../secret") is None
