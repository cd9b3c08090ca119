"""PDF, PNG and SVG, which `printing` sets."""

from gridwright import printing
from gridwright.worksheet import Output, Worksheet


def pdf(*sheets: Worksheet) -> Output:
    return printing.pdf(sheets)


def png(sheet: Worksheet) -> Output:
    return printing.picture(sheet, "png")


def svg(sheet: Worksheet) -> Output:
    return printing.picture(sheet, "svg")
