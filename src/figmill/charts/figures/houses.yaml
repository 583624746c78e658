# House styles, in the manner of the tools and places that publish charts. What a house leaves out comes from the first.
# A list is a choice, but `widths` and `round_widths` (in points) and `aspects` (height over width) are ranges.
# `weight` is how often the default mix takes the house. `Style` explains the chances, and `Imprint` the furniture.

# Tools, at their stock settings.

matplotlib: &stock
  weight: 1
  fonts: [DejaVu Sans]
  sizes: [9, 10, 10, 11]
  title_scales: [1.2, 1.35]
  widths: [460, 700]
  round_widths: [430, 560]
  aspects: [0.58, 0.76]
  background: ["#ffffff"]
  panel: [""]
  ink: "#000000"
  muted: "#222222"
  rule: "#c4c4c4"
  accent: "#1f5fa8"
  frame: [box]
  align: [center]
  legend: [inside, right, inside]
  grid_line: [solid, dashed]
  line_widths: [1.5, 1.5, 2]
  bar_widths: [0.8, 0.8, 0.6]
  chances: &stock_chances {
    untitled: 0.45, headline: 0, bold: 0.1, titles: 0.9, credit: 0,
    grid: 0.4, cross_grid: 0.5, keeps_grid: 0, bands: 0, ticks: 1, right: 0, bare: 0, zero: 0.35,
    labels: 0.35, bold_labels: 0, commas: 0.2, spaced: 0, compact: 0.05, short: 0, affixes: 0.2,
    markers: 0.6, dashes: 0.15, outline: 0.15, rainbow: 0.25, shuffled: 0.1, small_keys: 0, variant: 0.5}
  furniture: {}
  ramps: [viridis, Blues, YlOrRd, plasma]
  palettes: [1f77b4 ff7f0e 2ca02c d62728 9467bd 8c564b e377c2 7f7f7f bcbd22 17becf]
seaborn:
  <<: *stock
  fonts: [Arimo, DejaVu Sans]
  title_scales: [1.2]
  panel: ["#eaeaf2"]
  ink: "#262626"
  muted: "#262626"
  rule: "#ffffff"
  frame: [none]
  grid_line: [solid]
  bar_widths: [0.8]
  chances: {<<: *stock_chances, untitled: 0.55, grid: 1, keeps_grid: 1, ticks: 0, titles: 1, labels: 0.2, outline: 0,
            rainbow: 0.6}
  ramps: [magma, viridis, YlGnBu]
  palettes: [4c72b0 dd8452 55a868 c44e52 9a6fc3 937860 da8bc3 8c8c8c ccb974 64b5cd]
ggplot:
  <<: *stock
  fonts: [Arimo]
  panel: ["#ebebeb"]
  muted: "#444444"
  rule: "#ffffff"
  frame: [none]
  align: [left]
  legend: [right]
  grid_line: [solid]
  bar_widths: [0.9]
  chances: {<<: *stock_chances, untitled: 0.55, bold: 0, grid: 1, cross_grid: 1, keeps_grid: 1, titles: 1, labels: 0.2,
            outline: 0, rainbow: 0.5, small_keys: 1}
  ramps: [Blues, viridis]
  palettes:
    - f8766d 00bfc4 7cae00 c77cff 619cff cd9600 ff61c3 00a060 777777 7a4a2a
    - f8766d 00ba38 619cff c77cff b79f00 00bfc4 ff61c3 777777 7a4a2a 1f3f8f
plotly:
  <<: *stock
  fonts: [Open Sans]
  title_scales: [1.4]
  aspects: [0.55, 0.72]
  panel: ["#e5ecf6"]
  ink: "#2a3f5f"
  muted: "#2a3f5f"
  rule: "#ffffff"
  frame: [none]
  align: [left]
  legend: [right]
  grid_line: [solid]
  line_widths: [1.5, 2]
  bar_widths: [0.8]
  chances: {<<: *stock_chances, bold: 0, grid: 1, keeps_grid: 1, ticks: 0, titles: 1, compact: 1, short: 0.7,
            markers: 0.4, dashes: 0, outline: 0, shuffled: 0, small_keys: 1}
  furniture: {toolbar: 0.3}
  ramps: [plasma, viridis]
  palettes: [636efa ef553b 00cc96 ab63fa ffa15a 19d3f3 ff6692 b6e880 ff97ff fecb52]
spreadsheet: &published
  <<: *stock
  fonts: [Carlito]
  title_scales: [1.35, 1.45]
  ink: "#404040"
  muted: "#595959"
  rule: "#d9d9d9"
  frame: [base, none]
  legend: [bottom, bottom, right]
  grid_line: [solid]
  line_widths: [2, 2, 2.5, 3]
  bar_widths: [0.45, 0.55, 0.65]
  chances: &published_chances {
    <<: *stock_chances, untitled: 0.25, bold: 0.25, titles: 0.5, grid: 1, cross_grid: 0, keeps_grid: 0.7, ticks: 0,
    labels: 0.5, commas: 0.8, compact: 0.2, affixes: 0.6, markers: 0.5, dashes: 0, outline: 0, rainbow: 0.1,
    shuffled: 0.2, small_keys: 0.7}
  ramps: [Greens, Blues, Oranges]
  palettes:
    - 4472c4 ed7d31 a5a5a5 ffc000 70ad47 264478 9e480e 636363 7fc4e8 997300
    - 4f81bd c0504d 9bbb59 8064a2 4bacc6 f79646 2c4d75 772c2a 5f7530 a5a5a5
    - 156082 e97132 196b24 0f9ed5 a02b93 4ea72e 0d2a3e 994010 b0b0b0 e8c020
online_sheet:
  <<: *published
  fonts: [Arimo, Open Sans]
  ink: "#5f5f5f"
  muted: "#222222"
  frame: [base]
  align: [left]
  legend: [top, right]
  bar_widths: [0.65, 0.7]
  chances: {<<: *published_chances, bold: 0, titles: 0.9, labels: 0.4, markers: 0.3}
  ramps: [Greens, Reds]
  palettes: [4285f4 ea4335 fbbc04 34a853 ff7d21 46bdc6 9b51c4 7a7a7a f08bb5 1b3a7a]

# Publishers of statistics.

statistics_portal:
  <<: *published
  weight: 2.5
  fonts: [Open Sans]
  sizes: [9]
  widths: [520, 600]
  aspects: [0.66, 0.76]
  ink: "#0f283e"
  muted: "#5c6670"
  rule: "#d8d8d8"
  accent: "#0b68d4"
  frame: [base]
  align: [left]
  legend: [bottom]
  grid_line: [dotted]
  line_widths: [2, 2.5]
  bar_widths: [0.7, 0.75]
  chances: {<<: *published_chances, untitled: 0.92, bold: 1, titles: 1, credit: 0.1, keeps_grid: 1, bands: 0.9,
            labels: 0.9, bold_labels: 1, spaced: 1, compact: 0, affixes: 0.8, markers: 1, rainbow: 0, shuffled: 0,
            small_keys: 1}
  furniture: {toolbar: 0.95, links: 0.95, rights: 0.95}
  ramps: [Blues]
  palettes: [2876dd 0f283e aeb4ba a60b0b 87bc24 ebb523 5d2b76 c271da 3cb4a4 e8743b]
survey_report:
  <<: *published
  weight: 2
  fonts: [Fira Sans, Fira Sans, Arimo]
  sizes: [11, 11, 12]
  title_scales: [1.3, 1.4]
  widths: [340, 470]
  round_widths: [400, 460]
  aspects: [0.7, 0.95]
  ink: "#000000"
  muted: "#666666"
  rule: "#e2e2e2"
  frame: [none, none, base]
  align: [left]
  legend: [direct, direct, top]
  line_widths: [2.5, 3]
  bar_widths: [0.65, 0.7, 0.75]
  chances: {<<: *published_chances, untitled: 0.05, headline: 0.85, bold: 1, titles: 0, credit: 1, grid: 0.8,
            keeps_grid: 0, labels: 0.95, bare: 0.9, commas: 1, short: 0.15, markers: 0.6, rainbow: 0, shuffled: 0.3,
            bold_labels: 0.4, small_keys: 1}
  furniture: {rules: 0.9, brand: 0.95, note: 0.7}
  ramps: [Oranges, Blues]
  palettes:
    - 436983 d1a730 949d48 bf3927 82a6bf 756a7e ea8a3c 3b3b3b c9c3a8 5aa08c
    - 949d48 d9d5bd 1f4a7f e99d2d 377668 bf3927 82a6bf 756a7e 3b3b3b a55a26
    - 12402f 377668 64b8a8 c8c8c8 d1a730 a55a26 436983 bf3927 756a7e 949d48
    - 264a7f 5a8ac6 b4cdeb 8f8f8f d1a730 a55a26 949d48 bf3927 3b3b3b 5aa08c
data_site:
  <<: *published
  weight: 2
  fonts: [Carlito, PT Serif, PT Serif, Arimo]
  sizes: [10, 11]
  title_scales: [1.5, 1.6]
  widths: [540, 640]
  aspects: [0.7, 0.78]
  ink: "#444444"
  muted: "#666666"
  rule: "#dddddd"
  accent: "#14335c"
  frame: [base]
  align: [left]
  legend: [direct, direct, top]
  grid_line: [dashed]
  line_widths: [1.5]
  bar_widths: [0.8]
  chances: {<<: *published_chances, untitled: 0.03, headline: 0.1, bold: 0.15, titles: 0.05, credit: 1, keeps_grid: 1,
            ticks: 0.3, labels: 0.5, bare: 0.1, zero: 0.8, commas: 1, affixes: 0.9, markers: 0.6, rainbow: 0.8,
            shuffled: 0.7}
  furniture: {logo: 0.95, rights: 0.9, note: 0.3}
  ramps: [YlGnBu, Greens, Oranges]
  palettes: [2a968c d72f7d 825aa5 3f5566 bf532b 578145 bc8e5a 00295b 38aaea 883039]
data_explorer:
  <<: *published
  fonts: [Roboto Condensed]
  widths: [560, 680]
  aspects: [0.55, 0.64]
  panel: ["#dfebf2"]
  ink: "#333333"
  muted: "#4a4a4a"
  rule: "#ffffff"
  accent: "#0b5f9e"
  frame: [none]
  align: [left]
  legend: [direct, bottom]
  line_widths: [1.5]
  bar_widths: [0.55, 0.7]
  chances: {<<: *published_chances, untitled: 0.05, bold: 0.8, titles: 0, credit: 0.9, keeps_grid: 1, spaced: 0.8,
            markers: 0.3, rainbow: 0.9, shuffled: 0.7}
  furniture: {links: 0.3}
  ramps: [Blues, YlGnBu]
  palettes: [0f8fd9 e8292f 993484 719e24 e4751d 1b3a5c 35b8a6 8a8a8a e0b400 f08bb5]
statistics_office:
  <<: *published
  fonts: [Open Sans, Arimo, Fira Sans]
  title_scales: [1.35]
  ink: "#222222"
  muted: "#414042"
  accent: "#206095"
  frame: [base, open, none]
  align: [left]
  legend: [top, bottom, direct]
  bar_widths: [0.55, 0.65, 0.7, 0.8]
  chances: {<<: *published_chances, untitled: 0.3, headline: 0.6, bold: 1, titles: 0.4, credit: 0.9, keeps_grid: 0.3,
            bands: 0.15, ticks: 0.5, labels: 0.3, spaced: 0.3, markers: 0.3, rainbow: 0.05}
  furniture: {note: 0.7, logo: 0.25, links: 0.2}
  ramps: [Blues, YlGnBu]
  palettes: [206095 a8bd3a 871a5b f66068 27a0cc 003c57 22d0b6 746cb1 f39431 8a8a8a]

# The press, journals and dashboards.

weekly:
  <<: *published
  fonts: [Fira Sans, Roboto Condensed]
  title_scales: [1.35]
  widths: [400, 640]
  background: ["#ffffff", "#dde9f0", "#f5f4ef"]
  ink: "#000000"
  muted: "#33424a"
  rule: "#b4c2ca"
  accent: "#d9211b"
  frame: [base]
  align: [left]
  legend: [top, direct]
  bar_widths: [0.55, 0.65, 0.7]
  chances: {<<: *published_chances, untitled: 0.05, headline: 0.8, bold: 1, titles: 0, credit: 0.9, keeps_grid: 0,
            ticks: 1, right: 0.7, labels: 0.15, compact: 0.35, markers: 0.05, rainbow: 0}
  furniture: {tab: 0.9, note: 0.25, brand: 0.2}
  ramps: [Blues, Reds]
  palettes: [0b6aa2 3ebcd2 db444b ebb434 379a6b 9a607f 758d99 1f2e5a b4ba39 d1a07c]
financial:
  <<: *published
  fonts: [PT Serif, Open Sans]
  background: ["#fff1e5", "#fbf3ea"]
  ink: "#26221f"
  muted: "#59524d"
  rule: "#dfd0c2"
  accent: "#26221f"
  align: [left]
  legend: [top, direct]
  bar_widths: [0.65, 0.7, 0.8]
  chances: {<<: *published_chances, untitled: 0.05, headline: 0.8, bold: 0.4, titles: 0.1, credit: 0.9, keeps_grid: 0,
            ticks: 1, right: 0.4, labels: 0.2, compact: 0.35, short: 0.3, markers: 0.1, rainbow: 0}
  furniture: {tab: 0.7, rights: 0.6, note: 0.2}
  ramps: [Purples, Blues]
  palettes: [0f5499 eb5e8d 5cc4d4 9dbf57 7f062e ff8833 0d7680 8a8078 593380 e3c23c]
magazine:
  <<: *published
  fonts: [Montserrat, Roboto Slab, Fira Sans]
  background: ["#f0f0f0", "#ffffff", "#faf7f0"]
  ink: "#222222"
  muted: "#555555"
  rule: "#d4d4d4"
  accent: "#a8321c"
  align: [left, center]
  legend: [top, direct, bottom]
  bar_widths: [0.55, 0.65, 0.7, 0.8]
  chances: {<<: *published_chances, untitled: 0.1, headline: 0.6, bold: 1, titles: 0.4, credit: 0.6, keeps_grid: 0,
            bands: 0.2, labels: 0.6, bare: 0.6, compact: 0.35, short: 0.5, rainbow: 0.35}
  furniture: {brand: 0.4, logo: 0.3, note: 0.2}
  ramps: [Reds, Purples, YlOrRd]
  palettes:
    - 008fd5 fc4f30 e5ae38 6d904f 8b8b8b 810f7c 17bebb f28cb1 27374d 9c6644
    - 264653 2a9d8f e9b44a e76f51 8d5a97 8ab17d 5fa8d3 9b2226 8d8d8d 7f5539
journal:
  <<: *stock
  fonts: [Tinos, Arimo, Tinos]
  rule: "#d0d0d0"
  frame: [box, open]
  align: [center, left]
  legend: [inside, inside, top]
  bar_widths: [0.55, 0.65, 0.7, 0.8]
  chances: {<<: *stock_chances, untitled: 0.7, bold: 0.3, grid: 0.2, titles: 1, labels: 0.25, commas: 0.5, markers: 0.95,
            dashes: 0.6, outline: 0.7, shuffled: 0.3}
  ramps: [viridis, Greys, cividis, magma]
  palettes:
    - 0072b2 e69f00 009e73 cc79a7 56b4e9 d55e00 333333 e6d735 999999 6a3d9a
    - e64b35 4dbbd5 00a087 3c5488 f39b7f 8491b4 7e6148 b09c85 91d1b2 7a1f5c
    - 333333 9a9a9a c0392b 2f6db3 d9a521 3f8f5a 7d4f9e 5fc0cf 8b5a2b e58fb1
dashboard:
  <<: *published
  fonts: [Open Sans, Roboto Condensed, Montserrat, Cousine]
  title_scales: [1.35]
  background: ["#14181f", "#1f2933", "#202124"]
  ink: "#f2f4f7"
  muted: "#c3c9d4"
  rule: "#3a424f"
  accent: "#7db9fa"
  align: [left]
  legend: [top, bottom, direct]
  bar_widths: [0.55, 0.65, 0.7, 0.8]
  chances: {<<: *published_chances, untitled: 0.3, bold: 0.7, titles: 0.4, credit: 0.2, keeps_grid: 0.3, bands: 0.2,
            labels: 0.45, bare: 0.3, compact: 0.8, short: 0.8, rainbow: 0.25}
  furniture: {toolbar: 0.4, links: 0.2}
  ramps: [viridis, plasma, cividis]
  palettes: [5aa9f8 ffb347 6fd08c ff6b6b b98cf2 4dd9d9 f2e863 f79ad3 a9b1bd c48a5a]
