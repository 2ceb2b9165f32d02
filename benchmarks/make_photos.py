"""Write a deck of different 12-megapixel pictures, as grainy as a phone's.

make_photos.py COUNT DIR [png [LEVEL]], where a PNG's LEVEL of compression is from 1, the quickest, to 9.
"""

import sys
from pathlib import Path

from PIL import Image

SIZE = (3000, 4000)
LAYOUT = """layers:
  - image: {box: [5, 12, 53.5, 45], src: "{{ card.art }}", fit: cover}
  - text: {box: [5, 4, 53.5, 7], value: "{{ card.name }}", weight: bold}
"""

count, folder, suffix = int(sys.argv[1]), Path(sys.argv[2]), (sys.argv[3:] or ["jpg"])[0]
for part in ("art", "templates/cards"):
    (folder / part).mkdir(parents=True, exist_ok=True)
grain = Image.merge("RGB", [Image.effect_noise((1500, 2000), 40) for _ in "rgb"]).resize(SIZE)
for n in range(count):
    scene = Image.merge("RGB", [Image.effect_noise((30, 40), 90) for _ in "rgb"]).resize(SIZE, Image.BILINEAR)
    photo = Image.blend(scene, grain, 0.2)
    if suffix == "png":
        photo.putalpha(Image.radial_gradient("L").resize(SIZE).point(lambda level: 255 - level))
    photo.save(folder / f"art/{n}.{suffix}", quality=90, compress_level=int((sys.argv[4:] or [6])[0]))
(folder / "templates/cards/front.yaml").write_text(LAYOUT)
(folder / "cards.yaml").write_text(
    "cards:\n" + "".join(f"  - {{name: View {n}, art: art/{n}.{suffix}}}\n" for n in range(count))
)
