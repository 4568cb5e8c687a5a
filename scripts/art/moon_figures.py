"""Paints the figure of each of Half Moon's thirty boards: large for the stage, and small for the star map.

A figure is drawn over its board's sketch in src/rules/moon/sketches.rs, in that sketch's columns and rows. Each line is
a shape, a ramp and numbers. Shapes are laid in order, and `=` before one adds its mirror image.

    blob POINTS             a smooth outline        oval CENTRE RADII
    poly POINTS             a straight one          ring CENTRE RADII THICKNESS
    limb WIDTHS POINTS      a stroke that tapers    line POINTS
    star CENTRE RADIUS                              eye CENTRE RADIUS
"""

import math
from collections.abc import Callable

import numpy as np
from kit import RAMPS, C, Mask, Ramp, Sheet, grown, moved, ramp
from PIL import Image, ImageDraw

Spot = tuple[float, float]

LARGE, SMALL, SMALL_SCALE = (520, 256), (156, 78), 0.3
# The pixels between a sketch's columns and rows, the room that a board has, and how far a small one spreads.
PITCH, CHART, MOST_STRETCH = (29, 32), (464, 192), 1.25
FIGURES_A_SKY = 5
INKS: dict[str, Ramp] = {
    "gold": RAMPS["golds"], "cyan": RAMPS["cyans"], "blue": RAMPS["blues"], "violet": RAMPS["violets"],
    "red": RAMPS["reds"], "green": RAMPS["greens"], "fire": ramp("crimson red orange gold"),
    "wood": ramp("cocoa walnut tan paper"), "white": ramp("iris mist cloud white"), "slate": RAMPS["slates"],
    "dark": ramp("void night indigo dusk"),
}

# In the order of the levels, each with the last column and row of its sketch.
FIGURES: dict[str, tuple[int, int, str]] = {
    "window": (4, 4, """
        poly wood -.7,4.6 -.7,.2 -.2,-.5 .8,-.95 2,-1.1 3.2,-.95 4.2,-.5 4.7,.2 4.7,4.6
        =poly blue -.3,1.85 -.3,.3 .1,-.2 .9,-.6 1.85,-.7 1.85,1.85; =poly blue -.3,2.15 1.85,2.15 1.85,4.3 -.3,4.3
        star gold 3,.8 .55; star white 1,3.1 .3; star white 1.1,.9 .2; star white 3.1,3.2 .2
        =poly red -2.2,-.8 .3,-.8 -.2,.8 -1.3,2.4 -.9,3.4 -.8,4.5 -2.2,4.5
        =line red -.6,-.6 -.9,1 -1.6,2.3; =line red -1.4,-.6 -1.5,1 -1.8,2.3; =line red -1.6,2.7 -1.4,4.3
        =limb gold .25,.25 -2.2,2.5 -1.25,2.45; limb gold .22,.22 -2.5,-.85 6.5,-.85
        poly wood -1.4,4.4 5.4,4.4 5.1,5 -1.1,5"""),
    "halo": (10, 6, """
        =blob white .2,3.6 -1.2,3.4 -2,2.6 -1,2.6; =blob white .2,3.1 -1.3,2.6 -2.1,1.5 -.8,1.8
        =blob white .4,2.6 -1,1.7 -1.7,.3 -.2,1.1
        ring gold 5,3 5.6,3.5 .8; ring fire 5,3 4.1,2.2 .14; star white 5,3 1.3
        =star white 1.6,.5 .45; =star white 1.6,5.5 .45"""),
    "rowan": (12, 6, """
        oval green 6,6.5 4,.45
        poly wood 4.2,6.5 5.3,5.7 5.4,3 6.6,3 6.7,5.7 7.8,6.5
        =limb wood .8,.35 6,4.8 4,3.9 2,2 1,1; =limb wood .5,.2 5.9,3.4 5.4,2 4.2,.6
        =oval green .4,1.7 1.3,.9; =oval green .7,.2 1.4,.9; =oval green 4.2,.3 1.7,1.1; =oval green 2.4,.9 1.5,1.2
        oval green 6,1.2 1.7,1.2; =oval green 4,2 1.1,.7
        =oval red 1.1,1 .22,.2; =oval red 1.5,1.2 .22,.2; =oval red 1.2,1.4 .22,.2
        =oval red 4.7,1.1 .22,.2; =oval red 5.1,1.3 .22,.2; =oval red 4.8,1.5 .22,.2; =oval red 2.9,0 .22,.2
        line wood 5.8,4.9 5.9,5.5 5.5,6.2"""),
    "twins": (14, 4, """
        =limb wood .6,.45 2.4,3.4 1.6,4 .2,4.3; =limb wood .6,.45 3.3,3.4 3,4.2 2.2,4.8
        =limb wood .5,.35 2.4,1.4 1,2 -.2,1.6; =limb wood .5,.35 3.8,1.4 5.3,2.1 6.8,1.7
        poly cyan 2.2,.9 4,.9 4.5,3.5 3,3.8 1.5,3.4; poly red 11.8,.9 10,.9 9.5,3.5 11,3.8 12.5,3.4
        =limb gold .2,.2 2,2.3 4.2,2.3; =oval gold 3,-.2 1.1,.9; =oval wood 3.2,.15 .85,.75
        =eye dark 3.1,.1 .1; =eye dark 3.65,.1 .1; star gold 7,1.2 1"""),
    "wheel": (10, 6, """
        limb wood .4,.4 -1,3 11,3; limb wood .4,.4 5,-.7 5,6.7; =limb wood .4,.4 .8,.2 9.2,5.8
        =oval gold -1.1,3 .45,.4; =oval gold .7,.1 .45,.4; =oval gold .7,5.9 .45,.4
        ring wood 5,3 5.2,3.3 .75; ring gold 5,3 4.9,3 .12; oval gold 5,3 1.2,1; oval wood 5,3 .5,.42"""),
    "moth": (12, 6, """
        =blob violet 5.8,3 4.6,5 2.6,5.6 1.6,6.8 1.2,5.2 1.4,3.4
        =blob cyan 5.8,2.2 3,-.2 -.5,-.7 -.7,1.6 .8,3.3 4,3.5
        =line cyan 5.2,2.4 3,.8 0,-.2; =line cyan 5,2.8 3,2.7 .3,2.4
        =oval gold 1.2,1 .8,.7; =oval dark 1.2,1 .38,.33; =oval gold 3,4.6 .5,.45
        =limb gold .1,.22 5.8,1 5.2,-.1 4.2,-.6; oval white 6,3.8 .6,1.7; oval white 6,2.1 .75,.8; oval white 6,1.1 .55,.45
        line dark 5.6,3.4 6.4,3.4; line dark 5.6,4 6.4,4; line dark 5.6,4.6 6.4,4.6"""),
    "isles": (16, 6, """
        blob blue -.8,4.5 4,4 12,4 16.8,4.5 14,5.8 8,6.8 2,5.8
        =poly slate -.7,4.4 -.3,2.5 .4,1.6 1.4,1.2 2.4,2.4 3.2,4.4 1.2,4.9
        =blob green -.4,2.6 .3,1.3 1.4,1 2.5,2.5 1.6,2.3 .8,2.8
        =limb wood .25,.15 1,1.4 1.1,.5 1.4,-.1; =blob green 1.4,-.3 .4,-.5 -.3,.3 .6,0; =blob green 1.4,-.3 2.4,-.6 3.1,.3 2.2,0
        poly slate 4.6,4.8 5.8,2.4 6.8,1.4 8,-.7 9.3,1.2 10.3,2.2 11.4,4.8 8,5.8
        poly white 8,-.7 9.3,1.2 8.6,1 8.1,1.7 7.6,1 6.9,1.3; blob green 4.7,4.8 6,3.6 8,4.1 10,3.6 11.3,4.8 8,5.7
        =line cyan 2.4,5.3 3,5.1 3.6,5.4 4.3,5.2; line cyan 6.8,6.3 7.6,6.1 8.4,6.3 9.2,6.1"""),
    "crown": (12, 6, """
        blob red 1,3 2.6,.7 6,.9 9.4,.7 11,3 6,4
        poly gold .8,5.6 -.4,0 3,2.7 6,-.2 9,2.7 12.4,0 11.2,5.6
        =oval white -.3,-.1 .55,.5; oval white 6,-.25 .6,.55
        limb white 1.1,1.1 1,5.7 6,6.1 11,5.7; =oval dark 3,5.9 .12,.22; =oval dark 5,6.05 .12,.22
        poly red 6,2.3 6.9,3.3 6,4.4 5.1,3.3; =oval cyan 3,4.1 .5,.5; =oval green 1.2,3.2 .3,.35"""),
    "whale": (16, 6, """
        blob blue 13.6,2.2 15,.4 16.7,-.6 16.3,1.2 15.6,2.2 16.3,3.2 16.7,4.7 15,3.9
        blob blue -.7,3 0,1 2.5,-.1 7,0 10.5,1.3 14.6,1.8 14.6,2.7 11.5,4 8,6 3,6.3 .3,5
        blob white -.4,3.9 2.5,4.5 6,4.4 10.6,4.1 8,5.9 3,6.25 .5,5.1
        line slate 1,4.9 4,5.3 8,5; line slate 2,5.6 4.5,5.8 7,5.6
        blob blue 5,3.9 6.6,3.9 8.2,6.7 6.2,5.8; eye dark 3,3.1 .25
        limb cyan .1,.3 3.2,0 2.9,-.6 2,-.7; limb cyan .1,.3 3.3,0 3.7,-.6 4.6,-.7"""),
    "milky-way": (16, 4, """
        blob violet -.8,4.4 1,2 5,.2 11,-.9 16.8,-.4 15,2 11,3.8 5,4.9
        limb blue 1.3,.1 8,2 5,2.9 3.6,1.8 7,.3 12,-.2 16,.2; limb blue 1.3,.1 8,2 11,1.1 12.4,2.2 9,3.7 4,4.2 0,3.8
        limb cyan .8,.1 8,2 5.6,2.5 5,1.7 8,.7 13,.6; limb cyan .8,.1 8,2 10.4,1.5 11,2.3 8,3.3 3,3.4
        oval gold 8,2 1.9,.8; star white 8,2 1.1; star white 1,1 .5; star white 15,3 .5; star gold 13,1 .3; star gold 3,3 .3"""),
    "hare": (12, 6, """
        oval white 12.2,3.5 .9,.8; limb wood .9,.4 4.8,4.2 4.2,5.4 3.9,6.2 3,6.3
        blob wood 2.6,3 5,2.4 7.5,1.4 10.6,1.7 11.8,3.8 10.6,5.2 7,5.1 4,4.9
        oval wood 9.7,4.1 1.7,1.4; limb wood .8,.5 10.6,5.2 10.3,6.2 7.8,6.3
        blob wood 1.4,2 1.5,.3 2.7,-.8 2.7,.8; blob wood .6,2 -.3,.6 0,-.8 1.1,.5; limb red .1,.3 .7,1.4 .25,0
        blob wood -.8,2.9 .3,1.7 2.2,1.5 3.2,2.8 2,3.7 .2,3.6; eye dark 1,2.5 .22; oval red -.65,2.85 .2,.17"""),
    "key": (16, 4, """
        poly gold 11.6,2 16.4,2 16.4,4.5 15.3,4.5 15.3,3.4 14.5,3.4 14.5,4.5 13.5,4.5 13.5,3.6 12.7,3.6 12.7,4.5 11.6,4.5
        limb gold .8,.7 5.5,2 16.4,2; oval gold 7,2 .35,.8; oval gold 7.9,2 .25,.6
        ring gold 3,.5 1.5,1.2 .5; ring gold 3,3.5 1.5,1.2 .5; ring gold .8,2 1.5,1.2 .5; ring gold 4.9,2 1.4,1.2 .5
        oval violet 2.9,2 .9,.75"""),
    "boat": (14, 6, """
        limb wood .3,.2 7,4.2 7,-.8; poly white 6.7,-.4 6.7,3.2 2,3.2 4,1.4
        blob white 7.3,-.3 9.5,.6 11,3.1 9,2.9 7.3,3.2 7.8,1.5; poly red 7.1,-.9 9,-.6 7.1,-.3
        poly wood -.8,3.2 2,3.9 12,3.9 14.8,3.2 13.6,5 12,6.3 2,6.3 .4,5; limb red .3,.3 0,4 2.4,4.5 11.6,4.5 14,4
        =oval gold 5,5.2 .3,.27; =oval gold 3,5.2 .3,.27; oval gold 7,5.2 .3,.27
        limb cyan .4,.4 0,6.5 2,6.1 4,6.6 6,6.2 8,6.6 10,6.2 12,6.6 14,6.2"""),
    "owl": (16, 6, """
        =poly wood 5,2.4 2,2.4 -.8,3.4 .3,4 -.3,4.6 1.3,4.7 1.1,5.4 2.7,5.1 2.9,5.8 4.2,5.1 5.6,5.4
        =line wood 4.6,3.2 .8,3.8; =line wood 4.6,3.8 1.7,4.6; =line wood 4.6,4.3 3.2,5
        oval wood 8,4.2 3.3,2.2; oval white 8,4.8 2,1.5
        poly wood 3.7,-.5 6,.6 8,.4 10,.6 12.3,-.5 12,2.2 10.6,3.5 5.4,3.5 4,2.2
        =oval white 6.2,2 1.6,1.25; =oval gold 6.3,2 .95,.8; =eye dark 6.4,2 .45; poly gold 7.5,2.6 8.5,2.6 8,3.8
        =limb gold .3,.3 6.4,6.5 7.2,6.5; =line slate 6.9,4.6 7.2,4.9 7.5,4.6; line slate 7.7,5.3 8,5.6 8.3,5.3"""),
    "serpent": (16, 6, """
        limb green 1.5,.15 1.5,1 3.6,1.2 4.4,3.6 5,5.6 7.4,5.6 8.2,3.4 8.6,.9 11,.5 12,2.6 12.8,5.4 15.2,5.6 16,3 15.8,-.3
        line gold 3.4,1.1 4.4,3.6 5,5.6 7.4,5.6 8.2,3.4 8.6,.9 11,.5 12,2.6 12.8,5.4 15.2,5.6
        limb red .16,.1 0,1.6 -.4,2.4 -.8,2.8; limb red .12,.1 -.4,2.4 -.3,3
        blob green -.6,1.3 .4,.1 2.2,-.2 3.2,1 2.2,2.1 .6,2; oval gold 1.1,.7 .4,.33; eye dark 1.1,.7 .17"""),
    "scales": (16, 6, """
        =line gold 2,0 -.3,2.3; =line gold 2,0 4.3,2.3; =blob cyan -.6,2.2 2,2.25 4.6,2.2 3.6,3.1 2,3.35 .4,3.1
        limb gold .4,.7 8,0 8,5.4; =limb gold .55,.25 8,.2 5,-.2 2,.1 1.3,-.3; oval gold 8,2.2 .6,.3; oval gold 8,4 .7,.3
        poly gold 7.2,5 8.8,5 10.6,6 10.6,6.5 5.4,6.5 5.4,6; oval red 8,0 .7,.62; star white 2,1.6 .6; oval white 14,1.7 .55,.5"""),
    "bee": (14, 4, """
        blob white 6.4,2.2 4.2,1 3.7,-.6 5.8,-.7 7,.8; blob white 7.4,2.2 9,.1 11.6,-.8 12.4,.2 10.4,1.8
        poly white 12.4,3 14.8,4.1 12,4.1; limb wood .2,.14 5,3.8 4.6,4.6 4,5; limb wood .2,.14 6.4,3.8 6.5,4.6 6,5.05
        oval gold 9.7,3.2 3.3,1.5; limb dark .6,.6 8.6,2.05 8.9,3.2 8.6,4.35; limb dark .6,.6 10.7,2.1 11,3.2 10.7,4.3
        oval wood 5.3,3 1.8,1.25; limb wood .1,.2 2,2.4 1.4,1.2 .4,1; limb wood .1,.2 2.7,2.3 2.5,1.1 1.7,.5
        oval gold 2.3,3.3 1.6,1.2; eye dark 1.8,3 .32; line dark 1.1,3.8 1.7,4 2.3,3.8"""),
    "bell": (12, 6, """
        ring wood 6,-.3 .9,.6 .25; oval fire 6,6.1 .9,.75
        blob gold 6,-.1 8.4,.4 9.7,2.2 10.3,4.4 12.3,5.7 11,6 6,5.8 1,6 -.3,5.7 1.7,4.4 2.3,2.2 3.6,.4
        limb fire .3,.3 1.9,4.4 6,4.7 10.1,4.4; limb fire .2,.2 2.8,1.5 6,1.7 9.2,1.5; star white 6,3.1 .7
        =line cyan 1,1 .3,2 .2,3.2; =line cyan .2,.5 -.6,1.8 -.7,3"""),
    "crab": (16, 6, """
        =limb red .5,.15 5,4 3,4.6 1.9,6.4; =limb red .5,.15 5.6,4.3 4.4,5.2 4,6.6; =limb red .5,.15 6.6,4.4 6,5.4 6.1,6.6
        =limb red .8,.6 4.6,3.1 2.4,2.6 1.3,1.5; =poly red 1.2,2 -.3,1.4 -.6,.2 .3,-.8 .5,.4 1.1,.8 1.6,.3 1.6,-.7 2.7,.1 2.6,1.3
        =limb red .25,.25 6.9,2 6.7,1; blob red 3.4,3 5,1.8 8,1.5 11,1.8 12.6,3 11,4.5 8,5 5,4.5
        =oval white 6.7,.85 .5,.45; =eye dark 6.8,.85 .22; line dark 7,3.1 8,3.5 9,3.1; =oval fire 5.2,2.9 .35,.25"""),
    "stag": (16, 6, """
        =limb white .5,.15 7,2.6 4.6,2.1 2,1.8 .1,-.3; =limb white .35,.1 2.4,1.9 3.4,1 4,-.4; =limb white .3,.1 5.4,2.2 5.9,1.2 5.7,.1
        =limb white .3,.1 1.3,1.3 1.9,.5 1.9,-.4; =blob wood 6.4,3.1 5,2.7 3.7,3 5,3.9 6.4,3.9; =oval red 5.1,3.3 .5,.2
        poly wood 5.4,6.7 6.2,4.4 9.8,4.4 10.6,6.7 8,6.95
        blob wood 8,2.3 9.9,2.9 9.7,4.5 8.8,6.1 7.2,6.1 6.3,4.5 6.1,2.9; oval white 8,5.6 .8,.6; oval dark 8,5.4 .42,.27
        =eye dark 7,3.9 .22"""),
    "bridge": (16, 4, """
        poly blue -.7,4.1 16.7,4.1 16,5 0,5; =line cyan 3,4.6 4,4.4 5,4.7 6,4.5
        limb gold .16,.16 2,0 5,1.5 8,1.9 11,1.5 14,0; =line gold 3.4,.8 3.4,2.2; =line gold 5,1.5 5,2.2
        poly wood 2,2.2 14,2.2 14,4.3 13,4.3 12.4,3.4 11,3.1 9.6,3.4 8.8,4.3 7.2,4.3 6.4,3.4 5,3.1 3.6,3.4 3,4.3 2,4.3
        limb red .25,.25 2,2.25 14,2.25; =poly white -.3,.2 2.3,.2 2.5,4.5 -.5,4.5; =poly red -.7,.3 1,-1.1 2.7,.3
        =oval gold 1,1.1 .3,.4; =oval dark 1,3.2 .5,.7"""),
    "hourglass": (12, 6, """
        blob blue 1.6,-.1 6,-.2 10.4,-.1 9.6,1.7 6.8,3 9.6,4.3 10.4,6.1 6,6.2 1.6,6.1 2.4,4.3 5.2,3 2.4,1.7
        poly gold 2.7,1.2 9.3,1.2 8.4,2 6,2.9 3.6,2; limb gold .15,.15 6,2.8 6,5; poly gold 2,6 4,5.3 6,4.5 8,5.3 10,6
        line cyan 2.4,.4 2.5,.8; line cyan 2.5,5.2 3,4.5 4,4
        =limb wood .4,.4 .3,0 .3,6; =oval gold .3,3 .4,.3; limb wood .7,.7 -.2,-.3 12.2,-.3; limb wood .7,.7 -.2,6.3 12.2,6.3"""),
    "spider": (16, 6, """
        line white 8,-1 8,1; =limb violet .45,.12 6.6,2.8 4,1.6 2,-.1 -.3,.1; =limb violet .45,.12 6.4,3.4 3.4,2.2 1.4,1.8 -.5,2.4
        =limb violet .45,.12 6.6,4 3.8,3.6 1.6,3.8 -.4,4.5; =limb violet .45,.12 6.8,4.4 4.2,4.5 2.2,5.8 0,6.3
        oval violet 8,2.2 2.6,1.9; poly red 7.2,1.1 8.8,1.1 8.15,2.1 8.8,3.1 7.2,3.1 7.85,2.1
        =limb white .25,.08 7.5,5.3 7.4,5.8 7.7,6.2; oval slate 8,4.6 1.5,1; =oval white 7.4,4.6 .42,.38; =eye dark 7.45,4.7 .18"""),
    "swan": (16, 6, """
        blob white 4,4.4 7,3.6 12,3.8 16.5,1.8 15.8,4.4 13.6,6.2 6,6.3
        limb white 1.5,.7 5.4,5 4.1,3.8 4.4,1.8 3.9,.3 2.4,-.1; poly fire 1.4,-.2 1.5,.6 -.5,.8
        oval white 2.1,.1 1,.65; eye dark 1.9,0 .15
        poly white 6.4,4.6 7,2.8 8.6,1.6 13.2,.8 12.4,1.9 14,1.9 12.8,3 14,3.2 12.6,4.2 10.4,5.3 8,5.4
        line slate 8,3.4 12,2.1; line slate 8.2,4.2 12.4,3.2; limb cyan .35,.35 3,6.4 5,6.2 7,6.6 9,6.3 11,6.6 13,6.3 15,6.5"""),
    "castle": (16, 6, """
        poly slate 2,2 2.8,2 2.8,2.5 3.6,2.5 3.6,2 4.4,2 4.4,2.5 11.6,2.5 11.6,2 12.4,2 12.4,2.5 13.2,2.5 13.2,2 14,2 14,6.4 2,6.4
        poly white 6,1.5 10,1.5 10,6.4 6,6.4; poly blue 5.4,1.6 8,-.5 10.6,1.6; poly red 8,-.95 9.3,-.7 8,-.45
        =poly white -.2,6.5 0,1 -.5,.6 -.5,-.4 .2,-.4 .2,.1 .7,.1 .7,-.4 1.3,-.4 1.3,.1 1.8,.1 1.8,-.4 2.5,-.4 2.5,.6 2,1 2.2,6.5
        poly wood 7,6.4 7,4.8 7.4,4.3 8,4.1 8.6,4.3 9,4.8 9,6.4; line dark 8,4.3 8,6.3
        =oval gold 1,3 .28,.45; =oval gold 1,5 .28,.45; =oval gold 7.2,2.9 .28,.42; =oval gold 4.2,4.8 .28,.42"""),
    "turtle": (14, 6, """
        limb green .6,.1 1,4 -.7,4.4; limb green 1.1,.9 2.4,4.2 2,6.1; limb green 1.1,.9 9.6,4.2 10,6.1
        limb green 1.2,1 10.6,3.9 12.4,3.6 13.2,2.6; oval green 13.5,2.3 1.25,.9; eye dark 13.6,2 .18; line dark 13.6,2.7 14.5,2.6
        blob wood .3,4.1 1.6,1.6 4,-.1 8,-.1 10.4,1.6 11.6,4.1 6,4.5
        poly gold 5,1 7,1 7.8,2.1 7,3.3 5,3.3 4.2,2.1; poly gold 3.6,2.2 4.3,3.4 1.6,3.4 2.3,1.8 4.1,.8; poly gold 8.4,2.2 7.7,3.4 10.4,3.4 9.7,1.8 7.9,.8
        limb wood .6,.6 .4,4.1 6,4.4 11.6,4.1"""),
    "lyre": (12, 6, """
        =line cyan 4,.1 4.4,5; =line cyan 5.3,.1 5.45,5; limb wood .45,.45 1.4,.1 10.6,.1
        =limb gold 1.1,.35 6,5.6 3,5 1.5,3.4 2.2,1.4 1.6,-.3 .2,-.4 0,.4 .6,.6
        blob wood 3.2,4.9 6,4.5 8.8,4.9 8.2,6.2 6,6.5 3.8,6.2; oval dark 6,5.5 .6,.42; limb gold .35,.35 4,6.6 8,6.6"""),
    "wolf": (16, 6, """
        blob slate 13.4,2.2 14.2,.8 16.5,-.6 16.2,1.5 14.6,3; limb slate .9,.45 6.2,3.8 6.2,5.2 6,6.3 5.4,6.4
        limb slate 1.1,.45 12,3.6 12.4,5 12,6.3 11.4,6.4; blob white 3,1.4 5.4,1.1 9,1.7 13,1.5 14.4,2.8 13.4,4.2 10,3.9 6,4.7 3.6,3.8
        limb white 1.1,.5 4.6,3.6 4.2,5.2 4,6.3 3.3,6.4; limb white 1.5,.5 13.2,3.2 13.5,4.5 14.3,5.3 14,6.3 13.4,6.4
        poly white -.7,2 1,1.3 1.6,.7 1.9,-.6 2.8,.5 3.5,-.4 3.9,1 4.9,2 4.3,2.3 4.6,3.2 3.6,3 3.3,3.8 2,2.9 -.3,2.7
        oval dark -.55,2.1 .25,.22; oval gold 1.9,1.55 .32,.18; line dark 0,2.5 1.6,2.4"""),
    "phoenix": (16, 6, """
        =limb violet .3,.7 7.8,4.4 6.4,5.8 4,6.2; limb violet .3,.8 8,4.4 8,6.5; =oval gold 4,6.2 .35,.25
        =poly fire 7.4,2 5,1.6 2.4,-.2 -.7,-.6 .5,.8 -.1,1 1.5,2 1,2.4 2.9,3 2.6,3.6 4.4,3.6 4.4,4.3 7.4,3.9
        =poly gold 7.4,2 5,1.6 2.4,-.2 .8,-.3 2.6,1.3 4.4,2.7 7.4,3.2; =line red 1.2,1.1 3,2; =line red 2.4,2.4 4.2,3.1
        blob fire 8,1 9,2.4 8.9,4 8,5.1 7.1,4 7,2.4; poly red 7.8,.3 8.4,-.9 8.6,-.2 9.5,-.6 8.8,.6
        poly white 7.5,.4 7.5,1 6.3,.9; oval gold 8,.7 .75,.65; eye dark 7.8,.6 .14"""),
    "dragon": (16, 6, """
        limb green 1.2,.2 12,3.6 14.4,3.6 15.8,2.2 15.9,.4; poly red 16,-.8 16.7,.7 15.2,.6
        limb green 1,.6 5.6,4 6,5.4 5.6,6.2 4.2,6.3; limb green 1.3,.6 11.4,4 12.2,5.3 11.6,6.2 10.2,6.3
        blob green 4,2.8 7,2.1 11,2.2 13.2,3.4 11.6,4.8 6,4.9; limb gold .5,.4 5,4.1 8,4.7 11,4.4
        poly violet 6.4,2.6 5.6,.8 7,-.7 12.8,-.3 11.4,.6 11.8,1.6 10,1.5 9.6,2.6; line violet 7,-.5 11.4,1.4; line violet 7,-.5 9.4,2.3
        limb green 1.4,1 5.2,3.4 3.4,2.4 2.2,1.2; limb white .35,.08 2,.3 3,-.3 3.9,-.6
        blob fire .1,1.6 1.2,2.6 2.3,4.5 1.2,3.9 .7,4.7 0,3.6 -.7,3.9 -.4,2.4
        poly green -.7,.8 .6,.4 1.4,-.1 2.7,.3 2.9,1.5 1.6,2.1 .2,2 1,1.5 -.6,1.4; oval gold 1.5,.7 .33,.22; eye dark 1.45,.7 .12"""),
}


def smoothed(points: list[Spot], is_closed: bool) -> list[Spot]:
    """A Catmull-Rom curve through the points."""
    around = [points[-1], *points, *points[:2]] if is_closed else [points[0], *points, points[-1]]
    t = np.linspace(0, 1, 40)[:, None]
    curve: list[Spot] = []
    for first in range(len(around) - 3):
        a, b, c, d = np.array(around[first:first + 4])
        curve += [(x, y) for x, y in b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2]
    return curve


def outline_of(sheet: Sheet, kind: str, numbers: list[list[float]], place: Callable[[list[float]], Spot], unit: Spot) -> Mask:
    if kind in ("oval", "ring", "eye", "star"):
        (x, y), radii = place(numbers[0]), numbers[1]
        across, down = (radii[0] * unit[0], radii[1] * unit[1]) if len(radii) == 2 else (max(radii[0] * unit[1], 0.9),) * 2
        dx, dy = abs(sheet.x - round(x)), abs(sheet.y - round(y))
        if kind == "star":
            return np.sqrt(dx / across) + np.sqrt(dy / down) < 1.1
        inside = (dx / across) ** 2 + (dy / down) ** 2 < 1
        if kind == "ring":
            thickness = max(numbers[2][0] * unit[1], 1.2)
            inside &= (dx / (across - thickness)) ** 2 + (dy / (down - thickness)) ** 2 >= 1
        return inside
    image = Image.new("1", (sheet.width, sheet.height))
    pen = ImageDraw.Draw(image)
    points = [place(pair) for pair in numbers[kind == "limb":]]
    if kind == "limb":
        curve = np.array(smoothed(points, False))
        # Evenly along its length, so that a long stroke has no gaps.
        along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(curve, axis=0).T))])
        steps = np.linspace(0, along[-1], math.ceil(along[-1]) + 1)
        mask = np.zeros((sheet.height, sheet.width), dtype=bool)
        for x, y, width in zip(*(np.interp(steps, along, axis) for axis in curve.T), np.linspace(*numbers[0], len(steps))):
            radius = max(width * unit[1] / 2, 0.75)
            near = np.s_[max(int(y - radius), 0):int(y + radius) + 2, max(int(x - radius), 0):int(x + radius) + 2]
            mask[near] |= np.hypot(sheet.x[near] - x, sheet.y[near] - y) < radius
        return mask
    whole = [(round(x), round(y)) for x, y in (points if kind == "poly" else smoothed(points, kind == "blob"))]
    if kind == "line":
        pen.line(whole, 1)
    else:
        pen.polygon(whole, 1)
    return np.array(image)


def lay(sheet: Sheet, kind: str, mask: Mask, ink: Ramp, bevel: int) -> None:
    """A shape is lit from the upper left, and outlined in its own shadow."""
    if kind == "line":
        sheet.paint(mask | moved(mask, bevel > 2, bevel > 2), ink[0] if ink in (INKS["dark"], INKS["red"]) else ink[3])
    elif kind == "eye":
        sheet.paint(mask, ink[0])
        sheet.paint(mask & ~moved(mask, 2, 0) & ~moved(mask, 0, 2) & (bevel > 2), C["white"])
    elif kind == "star":
        sheet.paint(mask, ink[3])
    else:
        shadow = sum(~moved(mask, -step // 2, -step) for step in range(1, 2 * bevel + 1)) / (2 * bevel)
        sheet.paint(grown(mask), C["void"])
        inner, depth = mask, np.zeros(mask.shape)
        for _ in range(8 if bevel > 2 else 0):
            inner = ~grown(~inner, 2)
            depth += inner / 8
        # A large shape is like stained glass: bright at its rim, with stars showing through its middle.
        sheet.shade(0.72 - 0.68 * shadow * (1 - depth) - 0.36 * depth, ink, mask, 0.5)
        sheet.paint((depth > 0.7) & (np.random.RandomState(1).random_sample(mask.shape) < 0.005), ink[3])
        sheet.paint(mask & ~moved(mask, 0, 1), ink[3])
        sheet.paint(mask & ~moved(mask, 1, 2) & moved(mask, 0, -4) & (bevel > 2), ink[3])


def figure(name: str, is_large: bool) -> Sheet:
    columns, rows, shapes = FIGURES[name]
    sheet = Sheet(*(LARGE if is_large else SMALL))
    across, down = (
        pitch * (min(MOST_STRETCH, room / (pitch * span)) if is_large else SMALL_SCALE)
        for pitch, room, span in zip(PITCH, CHART, (columns, rows))
    )
    for shape in shapes.strip().replace("\n", ";").split(";"):
        kind, ink, *words = shape.split()
        numbers = [[float(number) for number in word.split(",")] for word in words]
        for side in (1, -1) if kind.startswith("=") else (1,):
            def place(spot: list[float], side: int = side) -> Spot:
                return sheet.width / 2 + side * (spot[0] - columns / 2) * across, sheet.height / 2 + (spot[1] - rows / 2) * down
            mask = outline_of(sheet, kind.lstrip("="), numbers, place, (across, down))
            lay(sheet, kind.lstrip("="), mask, INKS[ink], 7 if is_large else 2)
    return sheet


if __name__ == "__main__":
    names = list(FIGURES)
    for name in names:
        figure(name, True).save(f"moon/figures/{name}.png")
    for sky in range(len(names) // FIGURES_A_SKY):
        strip = Sheet(SMALL[0] * FIGURES_A_SKY, SMALL[1])
        for column, name in enumerate(names[sky * FIGURES_A_SKY:][:FIGURES_A_SKY]):
            strip.paste(figure(name, False), column * SMALL[0], 0)
        strip.save(f"moon/figures/small-{sky + 1}.png")
