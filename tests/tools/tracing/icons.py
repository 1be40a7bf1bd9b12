"""Icons of our own for the generated pages."""

from PIL import Image, ImageDraw

SIDE = 200  # Of a drawing. A space is 150 across.
POD_COLOURS = ("#d23c32", "#f0c030", "#3f78d8", "#58b848")


def drawing_of(kind, number=0):
    """`number` says which of the pod's four spaces."""
    image = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(image)
    match kind:
        case "pod":
            pen.regular_polygon((100, 100, 80), 6, 30, "#70757c", "#c8ccd0", 7)
            pen.text(
                (100, 100), "GSED"[number], POD_COLOURS[number], anchor="mm", font_size=90, stroke_width=4
            )
        case "exit-1" | "exit-2":
            pen.ellipse((52, 52, 148, 148), "#7a3cb0", "#e0c8ff", 4)
            pen.text((100, 100), kind[-1], "white", anchor="mm", font_size=76, stroke_width=2)
        case "deposit":
            pen.polygon([(100, 52), (138, 100), (100, 148), (62, 100)], "#f0d060")
        case "stalagmite":
            pen.polygon([(56, 146), (76, 78), (94, 108), (116, 46), (144, 146)], "#8890a0", "white", 5)
        case "flare":
            pen.rounded_rectangle((52, 86, 132, 114), 8, "#e03030", "#ffe0d0", 5)
            pen.ellipse((124, 82, 160, 118), "#ffffc0")
        case "grunt":
            for x in (50, 84, 116, 150):
                pen.line([(100, 90), (x, 70), (x, 144)], "#40e060", 6)
            pen.ellipse((66, 70, 134, 116), "black", "#40e060", 5)
        case "slasher":
            pen.pieslice((46, 46, 154, 154), 40, 320, "black", "#40e060", 6)
        case _:
            pen.regular_polygon((100, 104, 60), 3, 0, "black", "#40e060", 6)
            pen.ellipse((88, 88, 112, 112), "#ff8030")
    return image
