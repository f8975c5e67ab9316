"""Cuts BIZ UDPGothic Bold down to the file that maps embed: subset.py SOURCE.ttf gothic.ttf"""

import sys
import unicodedata

from fontTools import subset

# The kanji in common use that neither JIS X 0208 nor Windows has.
ADDED = "\U00020b9f\u5861\u525d\u9830"


def is_kept(letter):
    is_kanji = unicodedata.name(letter, "").startswith("CJK ")
    return not is_kanji or letter in ADDED or letter.encode("cp932", "ignore") != b""


source, target = sys.argv[1:]
options = subset.Options(hinting=False, layout_features=[], name_IDs=["*"], notdef_outline=True)
options.drop_tables += ["GSUB", "meta", "vhea", "vmtx"]
font = subset.load_font(source, options)
# Format 14 holds the variant forms, which maps do not draw.
font["cmap"].tables = [table for table in font["cmap"].tables if table.format != 14]
cutter = subset.Subsetter(options)
cutter.populate(unicodes=[code for code in font.getBestCmap() if is_kept(chr(code))])
cutter.subset(font)
subset.save_font(font, target, options)
