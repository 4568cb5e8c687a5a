"""Paints the players' portraits: a row of large ones over a row of small ones, in the order of `ui::portrait`."""

from collections.abc import Callable

from busts import INKS, SIDE, Bust, above, both, box, mirrored, oval, polygon
from kit import CLEAR, Sheet

SMALL = 12
EYE = "Ik kk kk"
BIG_EYE = ".kk. kwkk kkkk .kk."


def fox(b: Bust) -> None:
    b.shoulders("Roo")
    b.flat(oval(16, 29, 4, 5), "p")
    b.form(both(polygon((5, 2), (7, 2), (14, 9), (5, 14))), "Roo")
    b.pair("KKK.. KKKK. K.... .p... .pp.. .ptp. .ptt.", 5, 2)
    head = oval(16, 16, 11, 8.5) | both(polygon((2, 19), (6, 14), (15, 14), (15, 26), (13, 26), (6, 22)))
    b.form(head, "Rog", "N")
    b.form(head & both(oval(7, 25, 8.5, 7)) | head & ~above(22), "pww")
    b.flat(oval(16, 19, 2.6, 3.5), "o")
    b.eyes(EYE, 10, 15)
    b.pair("RR", 9, 13)
    b.middle("..kk ...k k..k .kk.", 21)


def owl(b: Bust) -> None:
    b.form(oval(16, 30, 12, 11), "KNR")
    b.flat(oval(16, 31, 7, 7), "t")
    b.middle("..p.p. ...p.. p.p..p .p....", 27)
    b.form(oval(16, 15.5, 12.5, 9.5, 2.5) | both(polygon((3, 3), (12, 7), (5, 11))), "NRo", "K")
    b.flat(both(oval(10.5, 16, 6, 6.3)), "t")
    b.flat(both(oval(10.5, 15.5, 5.4, 5.4)), "p")
    b.eyes("..NNN.. .NgggN. NgwkkgN NgkkkgN NgkkkgN .NoooN. ..NNN..", 7, 12)
    b.middle("Ng og og No .N", 18)
    b.middle("N.. .N. ..N", 8)


def cat(b: Bust) -> None:
    b.shoulders("Imm")
    b.form(both(polygon((5, 3), (7, 3), (14, 9), (5, 14))), "Imc")
    b.pair("b... bb.. bbb. bb..", 7, 6)
    b.form(oval(16, 17, 12, 9, 2.3), "Imc", "d")
    b.middle("I..I I..I ...I", 9)
    b.pair("III ... II.", 4, 16)
    b.flat(both(oval(14, 22, 3.3, 2.8)), "w")
    b.eyes(".lll. lwkkl lkkkl GkkkG .GGG.", 8, 14)
    b.middle("...r d..d .dd.", 20)
    b.pair("wwww... ....... .wwww..", 2, 20)
    b.middle("Crrrrrr ..CCCCC", 27)
    b.mark(".yg. yggo .go.", 14, 28)


def frog(b: Bust) -> None:
    b.shoulders("FGG")
    b.flat(oval(16, 31, 6, 5), "y")
    head = oval(16, 19, 13, 7.5, 2.3) | both(oval(9, 11.5, 5, 5.5))
    b.form(head, "FGl", "P")
    b.form(head & oval(16, 26, 11, 5), "Gll")
    b.flat(both(oval(9, 11.5, 3.2, 3.6)), "w")
    b.eyes(BIG_EYE, 7, 10)
    b.middle("P........ .PP...... ...PPPPPP ......Crr .......CC", 19)
    b.pair("P", 14, 16)
    b.pair("bb bb", 4, 17)
    b.mark("y..yg..g yg.yg.go yggrrggo .ggggoo. ..gooo.. ..FFFF.. ..GGGG.. ..GGGG..", 12, 4)


def panda(b: Bust) -> None:
    b.shoulders("nid")
    b.flat(oval(16, 32, 5, 5), "c")
    b.form(both(oval(7, 8, 4, 4)), "nid")
    b.form(oval(16, 17, 12, 10, 2.2), "cww", "k")
    b.pair("..iiii. .iiiiii iiiiiii iiiiiii iiiiiii iiiiii. .iiii..", 7, 13)
    b.eyes(".w. wkw wkw", 10, 14)
    b.middle("..ii ...i i..i .ii.", 20)
    b.middle("b", 24)
    b.pair("bbb", 7, 21)


def bunny(b: Bust) -> None:
    b.shoulders("VBs")
    b.form(oval(11, 8, 3.2, 7.5) | oval(21, 9, 3.2, 6) | oval(24, 5.5, 4.5, 2.6), "tpw")
    b.flat(oval(11, 8.5, 1.2, 5) | oval(21, 10, 1.2, 3.5), "b")
    b.mark("t... .ttt", 22, 6)
    b.form(oval(16, 19, 9, 7.5) | oval(16, 22, 10.5, 5.5), "tpw")
    b.eyes(BIG_EYE, 9, 16)
    b.middle("..r t.t .tw ..w", 20)
    b.middle("rr.. rrrC rr..", 28)
    b.pair("bbb bbb", 7, 21)


def penguin(b: Bust) -> None:
    b.form(oval(16, 32, 12, 9), "nVB")
    b.flat(oval(16, 33, 7, 7), "w")
    b.form(oval(16, 16, 11.5, 11.5), "iVB")
    b.mark(".V..V ..VV.", 14, 3)
    b.form(both(oval(11.5, 16, 4.5, 6)) | oval(16, 20.5, 9, 5), "cww")
    b.eyes(EYE, 11, 14)
    b.middle(".ggg oggg .Roo ...R", 18)
    b.pair("bb", 8, 19)
    b.form(oval(16, 23, 10.5, 5) & ~oval(16, 20, 11.5, 4.8) & ~above(22) | box(20, 26, 4, 6), "Crr")
    b.mark("yyyy .... yyyy", 20, 28)


def bat(b: Bust) -> None:
    b.form(both(polygon((0, 22), (3, 18), (12, 26), (12, 31), (0, 31))), "WCr")
    b.pair("W.... W.... W.W.. W.W.. W..W. W..W. W...W W...W W...W", 3, 22)
    b.form(oval(16, 32, 7, 8), "Uvv", "k")
    b.form(both(polygon((4, 1), (8, 3), (13, 9), (7, 16), (3, 9))), "Uvv")
    b.pair("q... qq.. qqq. qqqq qqq. .q..", 5, 5)
    b.form(oval(16, 17.5, 10, 8.5) | polygon((14, 10), (15, 6), (16, 9), (18, 7), (18, 10)), "Uvq", "i")
    b.eyes(".www. wwkkw wkkkw wkkkw .www.", 9, 14)
    b.pair("qq", 8, 20)
    b.middle("U", 19)
    b.middle("W... .WWW .w.. .w..", 21)


def ghost(b: Bust) -> None:
    sheet = oval(16, 14, 10, 10.5) | box(6, 14, 20, 12) | both(oval(9, 26, 3, 3)) | oval(16, 26, 3, 3.4)
    b.form(sheet | oval(4.5, 17, 3, 2.2) | oval(27.5, 20, 3, 2.2) | oval(3, 15.5, 1.6, 2.2), "cww")
    b.eyes(".kk. kwkk kkkk kkkk .kk.", 9, 11)
    b.pair("bbb", 8, 17)
    b.middle("kkk kkk krr .kr", 17)
    b.pair("c c c", 12, 24)


def robot(b: Bust) -> None:
    b.shoulders("Imc")
    b.mark("rr.gg.GG", 12, 29)
    b.flat(box(12, 24, 8, 3), "d")
    b.middle(".r rr .C .m .m .m", 2)
    b.mark("w", 15, 3)
    b.form(both(box(2, 13, 4, 7)), "Rog")
    b.form(oval(16, 16, 11, 8.5, 6), "mcw", "k")
    b.flat(oval(16, 16, 8, 5.5, 6), "n")
    b.eyes(".a. aea aaa aaa", 10, 12)
    b.middle("a.. .aa", 18)
    b.pair("I", 7, 22)


def alien(b: Bust) -> None:
    b.shoulders("mcw")
    b.middle("rr..... .rr.... ..rrrrr", 27)
    b.pair(".qq... qwqv.. qqqv.. .vvG.. ....G. ....G. .....G", 5, 1)
    b.form(oval(16, 14.5, 12, 7.5) | oval(16, 19, 8, 7.5), "Gly", "k")
    b.pair("kkk.... kkkkk.. kkkkkk. kkkkkkk .kkkkkk ...kkkk", 7, 13)
    b.mark("ww w.", 8, 14)
    b.mark("ww w.", 21, 14)
    b.middle("F.. .FF", 21)
    b.mark("G..G .... ..G.", 18, 9)


def dragon(b: Bust) -> None:
    b.shoulders("Crr")
    b.middle(".gggg ooooo ggggg ooooo", 28)
    b.pair("y... yy.. yyg. gyyg .gyy .ggy ..gg", 6, 2)
    b.form(both(polygon((1, 10), (8, 13), (8, 19), (2, 18), (4, 15))), "Rog")
    b.middle(".g .g go oo", 3)
    b.form(oval(16, 15, 10, 8.5), "Crb", "W")
    b.form(oval(16, 22, 9, 5, 2.6), "rbb", "C")
    b.eyes(".ww. wwkw wkkw wkkw", 9, 12)
    b.pair("WW", 12, 19)
    b.middle("W...... .WWWWWW ..w....", 22)


def moon(b: Bust) -> None:
    b.form(oval(16, 19, 11.5, 11), "gyw")
    b.form(polygon((6, 11), (9, 5), (14, 2), (21, 2), (26, 5), (29, 12), (26, 12), (24, 9), (25, 12)), "VBs", "k")
    b.form(oval(15.5, 11, 11, 2.2, 4), "cww", "k")
    b.form(oval(28.5, 14.5, 2.4, 2.4), "cww", "k")
    b.mark(".y...... yyy..... .y.....y", 13, 4)
    b.pair("N...N .NNN.", 9, 18)
    b.pair("bbb bbb", 7, 21)
    b.middle("N.. .NN", 23)
    b.mark(".gg g.. ...", 11, 26)
    b.mark("gg gg", 21, 25)


def face(b: Bust, skin: str) -> None:
    """A person's neck, ears and head."""
    b.flat(oval(16, 26, 3, 3.5), skin[0])
    b.form(both(oval(7, 18.5, 2, 2.2)), skin)
    b.form(oval(16, 17, 8.5, 9, 2.4), skin)


def gran(b: Bust) -> None:
    b.shoulders("Uvq")
    b.form(oval(16, 5, 4.5, 3.6), "mcw")
    b.form(oval(16, 14, 11, 8), "mcw", "I")
    face(b, "tpp")
    b.form(both(oval(11, 9.5, 5.4, 3.4) | oval(7.5, 13, 2.5, 3)), "ccw")
    b.pair(".RRRR.. RwwwwR. RwwwwRR RwwwwR. RwwwwR. .RRRR..", 9, 14)
    b.eyes("Bk kk kk", 11, 16)
    b.pair("bb", 9, 21)
    b.middle("..t ... C.. .CC", 19)
    b.pair("g", 6, 21)
    b.middle("w.... ..w.. ....w", 27)


def captain(b: Bust) -> None:
    b.shoulders("iVB")
    b.pair("ggg", 6, 29)
    face(b, "tpp")
    b.form(oval(16, 22, 9.5, 7.5) & ~above(20) | both(box(7, 14, 2, 7)), "mcw")
    b.middle("......bb ...wwwrb .wwwwwww wwwwww.. .ww...CC", 18)
    b.form(oval(16, 6.5, 11.5, 4, 2.5), "cww")
    b.flat(box(7, 9, 18, 2), "V")
    b.middle("gggggggggg nnnnnnnnnn ..nnnnnnnn", 10)
    b.middle(".g gg .o", 5)
    b.pair("wwww", 10, 14)
    b.eyes("kk kk", 11, 16)


def poppy(b: Bust) -> None:
    b.shoulders("Tae")
    b.form(both(oval(6.5, 6.5, 4.6, 4.6)), "KKN")
    b.form(oval(16, 14, 10, 8.5), "KKN")
    face(b, "NRR")
    b.flat(both(oval(11, 9.5, 5.5, 3.2)), "K")
    b.pair("...qq ..qqv .qqv. qqv.. qv...", 6, 6)
    b.mark("..NNN NN...", 12, 8)
    b.eyes(BIG_EYE, 10, 15)
    b.pair("k", 9, 15)
    b.pair("rr", 9, 20)
    b.middle("Kww .KK", 21)
    b.middle("www... .www..", 27)


def ace(b: Bust) -> None:
    b.shoulders("Rog")
    b.middle("wwwwwwwwww", 30)
    face(b, "tpp")
    b.pair("RRRRRR RRR.R. RR.... R.....", 7, 12)
    b.form(oval(16, 11, 9.5, 7.5) & above(11), "VBs")
    b.form(oval(19, 11, 11, 1.6, 4), "ogg")
    b.mark("..yy .yy. yyyy .yy. yy..", 14, 4)
    b.eyes(EYE, 11, 16)
    b.pair("o.o .o.", 8, 19)
    b.middle("N.. .NN", 21)


def pilot(b: Bust) -> None:
    b.shoulders("KNR")
    b.form(oval(16, 15, 11.5, 11) | both(oval(6, 22, 3.6, 5)), "WCr", "k")
    face(b, "tpp")
    b.form(oval(12, 11, 7, 3.5) | oval(22, 11, 4, 3) | both(box(6, 12, 2, 9)), "CCr")
    b.flat(box(5, 7, 22, 2), "K")
    b.eyes(".ggggg. gewaaag gwaaaTo gaaaTTo .ooooo.", 8, 5)
    b.eyes("Gk kk kk", 11, 16)
    b.pair("k", 10, 16)
    b.pair("bb", 9, 20)
    b.middle("r.. .rr", 21)
    b.form(oval(16, 27.5, 7, 2, 3) | box(18, 28, 3, 4), "cww")


def dj(b: Bust) -> None:
    b.shoulders("Rog")
    b.form(oval(16, 15, 12, 12) & ~oval(16, 15, 10, 10) & above(15), "ccw")
    b.form(oval(16, 12, 9, 6.5, 2.6), "KKN")
    face(b, "Rtt")
    b.flat(oval(16, 8.5, 8, 3, 4), "K")
    b.mark("N.NN.N", 11, 7)
    b.flat(oval(16, 19, 8.5, 8.5, 2.4) & ~above(20) | both(box(8, 17, 1, 3)), "K")
    b.middle("tttttt .t.... ...... ..wwww ...www", 19)
    b.middle("RR", 19)
    b.form(both(oval(5.5, 17.5, 3, 5, 3)), "Tae", "k")
    b.pair("KKK", 10, 13)
    b.eyes(EYE, 11, 15)


def wizard(b: Bust) -> None:
    b.shoulders("Uvv")
    b.form(oval(16, 19, 10, 7), "mcw")
    b.form(oval(16, 17, 7, 6), "Rtt")
    b.form(both(polygon((8, 20), (15, 21), (15, 31), (13, 30), (9, 25))), "cww")
    b.middle(".....RR ..wwwRR wwwwwww cccccKK", 19)
    b.form(polygon((9, 11), (13, 4), (17, 1), (23, 1), (25, 4), (20, 4), (23, 11)), "Uvq")
    b.form(oval(16, 12.5, 14, 2.2), "Uvq", "i")
    b.mark(".y. yyy .y.", 15, 5)
    b.mark("gggggggggggooo", 9, 10)
    b.eyes("kk kk", 11, 17)
    b.pair("www.", 10, 15)


def guest(b: Bust) -> None:
    b.shoulders("IIm")
    b.form(oval(16, 15, 8, 9, 2.2) | box(13, 22, 6, 5), "IIm")
    b.mark(".cccc. cc..cc ....cc ...cc. ..cc.. ...... ..cc.. ..cc..", 13, 11)


# Each has its painter, its tile's edge and glow, and the left half of its small picture.
PORTRAITS: list[tuple[Callable[[Bust], None], str, str]] = [
    (fox, "PF", "...... .K.... .oo... .opo.. .ooooo .ooooo ookooo wwkwoo .wwwwo ..wwwk ....ww ...Roo"),
    (owl, "iV", "...... .R.... .RRRRR .RppRR .ppppR .pgkpp .pkkpp .ppppo .RppRo ..RRRR .NNttt .NNtpt"),
    (cat, "WC", "...... .m.... .mm... .mbmmI .mmmmm .mlkmm .mlkmm wmmmwr .mmwww ..mmww ...rrg ..mmmm"),
    (frog, "VB", "...... .....g ..ww.g .wwkGg .GwkGG .GGGGG GGGGGG bGPGGG GGGPPP .Gllll ...FFF ..GGyy"),
    (panda, "Cr", "...... .ii... .iiwww ..wwww .wwwww .wiiww .iikiw .wiiww .wwwwi ..wwww ..iicc .iiicc"),
    (bunny, "Uv", "...pp. ...pb. ...pb. ...pb. ...ppp ..pppp ..pkpp .ppkpp .pbppr ..pppw ...ttt ..BBBB"),
    (penguin, "Ta", "...... ...VVV ..VVVV .VVwwV .Vwwww .Vwkww .Vwkww .Vbwog ..wwwo .rrwrr .VVwww .VVwww"),
    (bat, "og", "...... .v.... .vv... .vqv.. .vvvvv ..vwkv ..vwkv ..vvvv C.vvWW CCUvwv CCCUUU CCCvvv"),
    (ghost, "dI", "...... ....ww ...www ..wwww ..wkww ..wkww w.bwww wwwwwk ..wwwr ..wwww ..wc.w ......"),
    (robot, "VB", ".....r .....m ..cccc .cnnnn .cnann ocnann ocnnnn .cnnaa ..cccc ....dd ..mmmm .mmrmg"),
    (alien, "nV", "..q... ...G.. ..llll .lllll .kklll .kwkll .lkkll ..llll ...llF ....ll ..crrr .ccccc"),
    (dragon, "PT", "...... ..y..g ..yy.o ...rrr o.rrrr oorwkr .orwkr ..bbbb ..bWbb ..bbbb ...CwC ..rrgg"),
    (moon, "iU", "....BB ...BBB ..BBBB .wwwww .yyyyy .yyyyy .yNNyy .yyyyy .ybyyy ..yyyN ...ggg ......"),
    (gran, "PF", "....cc ...mcc ..cccc .cccpp .ccppp .cwkwR .cwwwp ..bppp ..pppC ...ttt ..vvww .vvvvv"),
    (captain, "Ta", "...... ..wwww .wwwwg ..VVVV .nnnnn ..pppp ..pkpp ..cppb ..wwww ..cwwC .VVccc .gVVVc"),
    (poppy, "og", ".KK... KKKK.. KKrKKK .rKKKK ..KRRR ..RRRR ..RkRR ..RkRR ..rRRR ...Rww ....NN ..aawN"),
    (ace, "FG", "...... ...BBB ..BBBy ..BBBB .ggggg ..RRpp ..pkpp .ppkpp ..oppp ...ppN ....tt ..ooot"),
    (pilot, "Bs", "...... ...CCC ..gggC .KgagK .CCCCC .CCppp .Cpkpp .Cpkpp .Cbppp CCCppr .Cwwww .NNNNw"),
    (dj, "Uv", "...ccc ..cKKK .cKKKK .cKttt .ctttt aatktt aatktt aaKttR ..KKKK ..KKww ...KKK .ooooo"),
    (wizard, "VT", ".....v ....vv ....vy ...ggg .vvvvv ..cttt ..ctkt ..cttR ..wwww ..cwwK .vvwww .vvvww"),
    (guest, "ni", "...... ....II ...III ...III ...III ...III ...III ....II ....II ..IIII .IIIII .IIIII"),
]


def rounded_off(tile: Sheet) -> Sheet:
    for x in (0, tile.width - 1):
        for y in (0, tile.height - 1):
            tile.dot(x, y, CLEAR)
    return tile


def portraits() -> None:
    sheet = Sheet(SIDE * len(PORTRAITS), SIDE + SMALL)
    for column, (paint, tile, left_half) in enumerate(PORTRAITS):
        large = Bust()
        paint(large)
        sheet.paste(rounded_off(large.on_tile(tile)), SIDE * column, 0)
        small = Sheet(SMALL, SMALL, INKS[tile[1]])
        small.stamp(mirrored(left_half), 0, 0, INKS)
        sheet.paste(rounded_off(small), SIDE * column, SIDE)
    sheet.save("console/portraits.png")


if __name__ == "__main__":
    portraits()
