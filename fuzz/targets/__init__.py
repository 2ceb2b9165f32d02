"""One module a parser, each with `seeds()` and `check(text)`.

`check` runs in an empty folder. It returns whether the text was taken, and raises if it finds a fault.
"""

import pkgutil

NAMES = [module.name for module in pkgutil.iter_modules(__path__)]
