#!/usr/bin/env python3
"""Usage: seeds.py FUZZER CLI FOLDER

Writes small inputs for a fuzzer of pictures: the cards, what CLI makes of them, and layouts that it does not write.
"""

import base64
import struct
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

CARDS = Path(__file__).resolve().parents[1] / "io/cards"
FILLER = bytes(range(256)) * 2
GOOGLE = "http://ns.google.com/photos/"


def card(name: str) -> bytes:
    return (CARDS / name).read_bytes()


def rendered(name: str, extension: str, *flags: str) -> bytes:
    command = [sys.argv[2], "render", str(CARDS / name), "--resize", "12x8", "--format", extension, "-o", "-", *flags]
    return subprocess.run(command, check=True, capture_output=True).stdout


def with_segment(jpeg: bytes, number: int, content: bytes) -> bytes:
    return jpeg[:2] + struct.pack(">BBH", 0xFF, 0xE0 + number, len(content) + 2) + content + jpeg[2:]


def packet(space: str, content: str) -> bytes:
    return (
        "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
        f"<rdf:Description xmlns:a='{space}' {content}</rdf:Description></rdf:RDF>"
    ).encode()


def with_xmp(jpeg: bytes, space: str, content: str) -> bytes:
    return with_segment(jpeg, 1, b"http://ns.adobe.com/xap/1.0/\0" + packet(space, content))


def directory(order: str, start: int, entries: list[tuple[int, int, bytes]]) -> bytes:
    """A TIFF directory that lies at `start`, and its values. Each entry has a tag, a type and a value."""
    sizes = {1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 7: 1}
    table, values = struct.pack(order + "H", len(entries)), b""
    for tag, kind, value in entries:
        place = struct.pack(order + "I", start + 6 + 12 * len(entries) + len(values))
        table += struct.pack(order + "HHI", tag, kind, len(value) // sizes[kind])
        table += place if len(value) > 4 else value.ljust(4, b"\0")
        values += value if len(value) > 4 else b""
    return table + bytes(4) + values


def exif() -> Iterator[bytes]:
    for order, mark in ("<", b"II*\0"), (">", b"MM\0*"):
        def pack(layout: str, *numbers: int) -> bytes:
            return struct.pack(order + layout, *numbers)

        ratio = pack("II", 300, 1)
        first = [(0x10E, 2, b"A caption\0"), (0x10F, 2, b"Maker\0"), (0x112, 3, pack("H", 6)), (0x11A, 5, ratio),
                 (0x11B, 5, ratio), (0x128, 3, pack("H", 3)), (0x8298, 2, b"\xa9 Someone\0"),
                 (0x8769, 4, pack("I", 200)), (0x8825, 4, pack("I", 320))]
        capture = [(0x829A, 5, ratio), (0x927C, 7, b"Apple iOS\0\0\1MM\0\0"), (0xA001, 3, pack("H", 0xFFFF)),
                   (0xA005, 4, pack("I", 400)), (0xA434, 2, b"A lens\0")]
        block = mark + pack("I", 8)
        for start, entries in (8, first), (200, capture), (320, [(2, 5, 3 * ratio)]), (400, [(1, 2, b"R03\0")]):
            block = block.ljust(start, b"\0") + directory(order, start, entries)
        yield block


def xmp() -> Iterator[bytes]:
    yield packet(GOOGLE + "1.0/panorama/", "a:ProjectionType='equirectangular' a:FullPanoWidthPixels='96'>")
    for name in "rights", "creator", "description":
        items = "<rdf:Seq><rdf:li>One &amp; é</rdf:li><rdf:li xml:lang='de'><![CDATA[Zwei]]>&#10;2</rdf:li></rdf:Seq>"
        yield packet("http://purl.org/dc/elements/1.1/", f"><a:{name}>{items}</a:{name}>")
    records = b"\x1c\x01\x5a\0\3\x1b%G\x1c\x02\x74\0\4Mine\x1c\x02\x50\0\2Me\x1c\x02\x50\0\3You"
    yield records
    yield b"8BIM\4\4\0\0" + struct.pack(">I", len(records)) + records


def depth() -> Iterator[bytes]:
    jpeg, png = rendered("card-hidden.png", "jpg"), rendered("card-hidden.png", "png", "--depth", "16")
    for kind in "disparity", "depth":
        auxiliary = with_xmp(jpeg, "http://ns.apple.com/pixeldatainfo/1.0/", f"a:AuxiliaryImageType='{kind}'>")
        index = struct.pack(">8I", 0, 0, 0, 0, 0, len(auxiliary), len(jpeg) + 56, 0)
        yield with_segment(jpeg, 2, b"MPF\0MM\0*\0\0\0\x08" + directory(">", 8, [(0xB002, 7, index)])) + auxiliary
    meaning = "a:Format='RangeLinear' a:Near='1' a:Far='3'"
    extension = packet(GOOGLE + "1.0/depthmap/", f"a:Data='{base64.b64encode(png).decode()}'>")
    extended = with_segment(jpeg, 1, b"http://ns.adobe.com/xmp/extension/\0" + bytes(40) + extension)
    yield with_xmp(extended, GOOGLE + "1.0/depthmap/", meaning + ">")
    for picture, trailer in (jpeg, b""), (png, b"and more"):
        items = f"<rdf:li b:DataURI='map' b:Length='{len(picture)}'/><rdf:li b:DataURI='c' b:Length='{len(jpeg)}'/>"
        listing = f"xmlns:b='{GOOGLE}dd/1.0/item/' a:DepthURI='map' {meaning}>{items}"
        yield with_xmp(jpeg, GOOGLE + "dd/1.0/depthmap/", listing) + picture + jpeg + trailer
    # Alpha is stored as a depth map is, under another name of the same length.
    yield rendered("card-hidden.png", "avif").replace(b"auxiliary:alpha", b"auxiliary:depth")
    yield card("ios18.heic").replace(b"urn:com:apple:photo:2020:aux:hdrgainmap",
                                     b"urn:mpeg:hevc:2015:auxid:2".ljust(39, b"\0"))


def containers() -> Iterator[bytes]:
    for path in sorted(CARDS.iterdir()):
        if path.suffix in (".avif", ".gif", ".heic", ".jpg", ".jxl", ".png", ".webp"):
            yield path.read_bytes()
    for extension in "png", "gif", "webp", "tif":
        yield rendered("track-only.avif", extension, "--frames", "all")
    for extension in "png", "webp", "tif", "jxl":
        yield rendered("panorama.jpg", extension)
        yield rendered("card-hidden.png", extension, "--depth", "8" if extension == "webp" else "16")
    yield rendered("pq.png", "tif", "--depth", "32")
    for bits, photometric in (3, 0), (12, 1), (8, 6):
        numbers = {256: 4, 257: 4, 258: bits, 262: photometric, 273: 200, 277: 3 if photometric == 6 else 1, 279: 64}
        entries = [(tag, 3, struct.pack("<H", value)) for tag, value in numbers.items()]
        yield (b"II*\0\x08\0\0\0" + directory("<", 8, entries)).ljust(200, b"\0") + FILLER[:64]
    jpeg = with_segment(rendered("card-hidden.png", "jpg"), 1, b"Exif\0\0" + next(exif()))
    yield jpeg + b"SEFH" + struct.pack("<IIHHIII", 107, 1, 0, 0x0A30, 0, 0, 24) + b"SEFT"
    yield with_segment(jpeg, 13, b"Photoshop 3.0\0" + list(xmp())[-1])
    yield from depth()


def tga() -> Iterator[bytes]:
    yield rendered("card-hidden.png", "tga")
    for kind, entry_bits, bits in (1, 24, 8), (1, 16, 16), (2, 0, 16), (2, 15, 24), (2, 0, 32), (3, 0, 8), (3, 0, 16):
        for runs in 0, 8:
            first = 2 if bits == 8 else 0x202
            file = struct.pack("<xBBHHB4xHHBB", entry_bits > 0, kind + runs, first, 4, entry_bits, 3, 3, bits, 1)
            file += FILLER[:(entry_bits + 7) // 8 * 4] + b"\2" * 56
            yield file
            yield file + b"\xef\1".ljust(494, b"\0") + struct.pack("<BII", 4, len(file), 0) + b"TRUEVISION-XFILE.\0"


def dds() -> Iterator[bytes]:
    def file(pixel_format: bytes, extension: bytes = b"") -> bytes:
        header = b"DDS " + struct.pack("<4I", 124, 0, 3, 5)
        return (header.ljust(80, b"\0") + pixel_format).ljust(128, b"\0") + extension + FILLER[:240]

    for code in b"DXT1", b"DXT2", b"DXT5", b"ATI1", b"BC5S", b"q\0\0\0":
        yield file(b"\4\0\0\0" + code)
    for number in 2, 10, 11, 24, 49, 81, 87:
        yield file(b"\4\0\0\0DX10", struct.pack("<5I", number, 3, 0, 1, 2))
    for flags, bits in (0x41, 32), (0x20001, 16), (2, 8):
        yield file(struct.pack("<7I", flags, 0, bits, 0xFF, 0xFF00, 0xFF0000, 0xFF000000))


def bmp() -> Iterator[bytes]:
    runs = bytes.fromhex("0201 0003 01020300 0002 0101 0001")
    for size, bits, compression in (40, 4, 0), (40, 8, 1), (40, 4, 2), (40, 16, 0), (56, 16, 3), (124, 32, 3):
        header = struct.pack("<IiiHHII8xI4x4I", size, 5, 3, 1, bits, compression, 64, 16, 0xF, 0xF0, 0xF00, 0xF000)
        header = (header + b"DEBM").ljust(124, b"\0")[:size]
        yield b"BM" + struct.pack("<3I", 0, 0, 78 + size) + header + FILLER[:64] + runs + FILLER[:50]


def exr() -> Iterator[bytes]:
    yield from (card("xyz.exr"), card("glow.exr"))
    yield from (rendered("odd-white.jpg", "exr"), rendered("card-hidden.png", "exr", "--depth", "16"))


def profile() -> Iterator[bytes]:
    for jpeg in card("odd-white.jpg"), rendered("adobe-rgb.jpg", "jpg"), rendered("pq.png", "jpg"):
        start = jpeg.index(b"ICC_PROFILE\0") + 14
        yield jpeg[start:start + int.from_bytes(jpeg[start:start + 4], "big")]


def main() -> None:
    makers: list[Callable[[], Iterator[bytes]]] = [containers, tga, dds, bmp, exr, exif, xmp, depth, profile]
    maker = {each.__name__: each for each in makers}[sys.argv[1]]
    for number, seed in enumerate(maker()):
        Path(sys.argv[3], f"seed-{number}").write_bytes(seed)


if __name__ == "__main__":
    main()
