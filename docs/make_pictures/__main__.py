import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from docs.make_pictures import DOCS, printed, screens

_PRINTED = (printed.layouts, printed.first_games, printed.cards, printed.sheets)
_SCREENS = (screens.preview, screens.site, screens.balance, screens.table)
SETS = {draw.__name__: draw for draw in (*_PRINTED, *_SCREENS)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Redraws the pictures in docs/pictures/.")
    parser.add_argument("--only", nargs="+", choices=SETS, default=SETS, help="the sets to draw")
    for chosen in parser.parse_args().only:
        with TemporaryDirectory() as scratch:
            for name, picture in SETS[chosen](Path(scratch)):
                path = DOCS / f"pictures/{name}.webp"
                picture.save(path, quality=88, method=6)
                print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
