"""An SVG picture, as far as a PDF that a viewer opens."""

from fuzz.common import sample
from fuzz.targets.layout import drawn

FEATURES = """\
<!DOCTYPE svg [<!ENTITY ink "#123">]>
<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="2cm" viewBox="0 0 100 100">
<style>.a, .b {fill: url(#g); stroke: &ink;; stroke-dasharray: 2 1}</style>
<linearGradient id="g" x2="50%" gradientTransform="skewX(9)">
<stop offset="0"/><stop offset="1" stop-color="red"/></linearGradient>
<radialGradient id="r" href="#g" r="9" gradientUnits="userSpaceOnUse"/>
<clipPath id="c"><circle cx="50" cy="50" r="40"/></clipPath>
<g opacity="0.5" clip-path="url(#c)" transform="rotate(9 50 50) scale(2) matrix(1 0 0 1 2 3)">
<path id="p" class="a" d="M1 2 L30 4 a5 5 0 1 0 9 9 Q1 2 3 4 T5 6 C1 2 3 4 5 6 S1 2 3 4 z"/>
<use href="#p" x="4" style="stroke-width: 2; stroke-linecap: round; stroke-linejoin: bevel"/>
<polygon points="1,2 30,4 5,60" fill="url(#r)" fill-rule="evenodd"/>
<rect x="1" y="2" width="30" height="40" rx="3" fill="rgb(1, 2, 3)" fill-opacity="50%"/>
</g>
</svg>
"""
RASTERISED = (
    '<svg viewBox="0 0 9 9"><filter id="f"><feFlood/></filter><text y="5" filter="url(#f)">A</text></svg>'
)


def seeds():
    return [FEATURES, RASTERISED, sample("art/icons/bio.svg")]


def check(text):
    return drawn("layers: [image: {src: a.svg, box: [1, 1, 3, 3]}]", text)
