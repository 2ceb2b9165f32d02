"""A picture is damaged, or not in a format that can be printed.

Save it again as PNG, JPEG, WebP or plain SVG.

Bad:

    cards:
      - name: Mole
        art: mole.svg
    # file: mole.svg
    <svg viewBox="0 0 9 9"><circle r=

Good:

    cards:
      - name: Mole
        art: mole.svg
    # file: mole.svg
    <svg viewBox="0 0 9 9"><circle r="9"/></svg>
"""
