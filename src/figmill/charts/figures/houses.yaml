# House styles, in the manner of the places that publish charts. A list is a choice; a chance is from 0 to 1.
# What a house leaves out comes from `plain`.
plain: &plain
  fonts: [DejaVu Sans]
  background: ["#ffffff"]
  panel: [""]
  ink: "#000000"
  muted: "#222222"
  rule: "#d0d0d0"
  frame: [box]
  align: [center]
  legend: [inside, right, inside]
  chances: &chances {bold: 0.15, grid: 0.4, ticks: 1, titles: 0.9, labels: 0.35, credit: 0, markers: 0.6, dashes: 0.15,
                     outline: 0.15, right: 0, bare: 0, rainbow: 0.25, untitled: 0.33}
  ramps: [viridis, Blues, YlOrRd, plasma]
  palettes:
    - 1f77b4 ff7f0e 2ca02c d62728 9467bd 8c564b e377c2 7f7f7f bcbd22 17becf
    - 4c78a8 f58518 e45756 72b7b2 54a24b eeca3b b279a2 ff9da6 9d755d bab0ac
weekly:
  <<: *plain
  fonts: [Fira Sans, Roboto Condensed]
  background: ["#ffffff", "#dde9f0", "#f5f4ef"]
  muted: "#33424a"
  rule: "#b4c2ca"
  frame: [base]
  align: [left]
  legend: [top, direct]
  chances: {<<: *chances, bold: 1, grid: 1, titles: 0, labels: 0.15, credit: 0.9, markers: 0.05, dashes: 0, outline: 0,
            right: 0.7, rainbow: 0}
  ramps: [Blues, Reds]
  palettes: [0b6aa2 3ebcd2 db444b ebb434 379a6b 9a607f 758d99 1f2e5a b4ba39 d1a07c]
financial:
  <<: *plain
  fonts: [PT Serif, Open Sans]
  background: ["#fff1e5", "#fbf3ea"]
  ink: "#26221f"
  muted: "#59524d"
  rule: "#dfd0c2"
  frame: [base, none]
  align: [left]
  legend: [top, direct]
  chances: {<<: *chances, bold: 0.4, grid: 1, titles: 0.1, labels: 0.2, credit: 0.9, markers: 0.1, dashes: 0, outline: 0,
            right: 0.4, rainbow: 0}
  ramps: [Purples, Blues]
  palettes: [0f5499 eb5e8d 5cc4d4 9dbf57 7f062e ff8833 0d7680 8a8078 593380 e3c23c]
pollster:
  <<: *plain
  fonts: [Arimo, Fira Sans, PT Serif]
  muted: "#555555"
  rule: "#e2e2e2"
  frame: [none, base]
  align: [left]
  legend: [top, direct]
  chances: {<<: *chances, bold: 1, grid: 0.8, ticks: 0, titles: 0, labels: 0.9, credit: 1, outline: 0, bare: 0.85,
            dashes: 0, rainbow: 0}
  ramps: [Oranges, Blues]
  palettes: [436983 d1a730 949d48 bf3927 82a6bf 756a7e ea8a3c 3b3b3b c9c3a8 5aa08c]
portal:
  <<: *plain
  fonts: [Open Sans, Arimo]
  background: ["#ffffff", "#f4f7fb"]
  ink: "#0f283e"
  muted: "#4d5966"
  rule: "#dde1e6"
  frame: [base]
  align: [left, center]
  legend: [bottom]
  chances: {<<: *chances, bold: 0.9, grid: 1, ticks: 0.1, labels: 0.85, credit: 0.7, markers: 0.9, dashes: 0, outline: 0,
            rainbow: 0}
  ramps: [Blues]
  palettes: [2876dd 0f283e aeb4ba a60b0b 87bc24 ebb523 5d2b76 c271da 3cb4a4 e8743b]
research:
  <<: *plain
  fonts: [PT Serif, Carlito, Roboto Slab]
  ink: "#2d2e2d"
  muted: "#5b5b5b"
  rule: "#e0e0e0"
  frame: [base, open]
  align: [left]
  legend: [direct, direct, top]
  chances: {<<: *chances, bold: 0.6, grid: 1, ticks: 0.4, titles: 0.15, labels: 0.45, credit: 1, bare: 0.5, dashes: 0,
            outline: 0}
  ramps: [YlGnBu, Greens, Oranges]
  palettes: [4c6a9c b13507 00847e 6d3e91 bc8e5a 578145 c15085 00295b 38aaba 858585]
statistics_office:
  <<: *plain
  fonts: [Open Sans, Arimo, Fira Sans]
  ink: "#222222"
  muted: "#414042"
  frame: [base, open, none]
  align: [left]
  legend: [top, bottom]
  chances: {<<: *chances, bold: 1, grid: 1, ticks: 0.5, titles: 0.4, labels: 0.3, credit: 0.9, markers: 0.3, outline: 0,
            rainbow: 0.05}
  ramps: [Blues, YlGnBu]
  palettes: [206095 a8bd3a 871a5b f66068 27a0cc 003c57 22d0b6 746cb1 f39431 8a8a8a]
spreadsheet:
  <<: *plain
  fonts: [Carlito]
  ink: "#404040"
  muted: "#595959"
  rule: "#d9d9d9"
  frame: [base, none]
  legend: [bottom, bottom, right]
  chances: {<<: *chances, bold: 0.25, grid: 1, ticks: 0, titles: 0.5, labels: 0.5, markers: 0.5, dashes: 0, outline: 0}
  ramps: [Greens, Blues, Oranges]
  palettes:
    - 4472c4 ed7d31 a5a5a5 ffc000 70ad47 264478 9e480e 636363 7fc4e8 997300
    - 4f81bd c0504d 9bbb59 8064a2 4bacc6 f79646 2c4d75 772c2a 5f7530 a5a5a5
    - 156082 e97132 196b24 0f9ed5 a02b93 4ea72e 0d2a3e 994010 b0b0b0 e8c020
online_sheet:
  <<: *plain
  fonts: [Arimo, Open Sans]
  ink: "#5f5f5f"
  frame: [base]
  align: [left]
  legend: [top, right]
  chances: {<<: *chances, bold: 0, grid: 1, ticks: 0, labels: 0.4, markers: 0.3, dashes: 0, outline: 0}
  ramps: [Greens, Reds]
  palettes: [4285f4 ea4335 fbbc04 34a853 ff7d21 46bdc6 9b51c4 7a7a7a f08bb5 1b3a7a]
journal:
  <<: *plain
  fonts: [Tinos, Arimo, Tinos]
  frame: [box, open]
  align: [center, left]
  legend: [inside, inside, top]
  chances: {<<: *chances, bold: 0.3, grid: 0.2, titles: 1, labels: 0.25, markers: 0.95, dashes: 0.6, outline: 0.7}
  ramps: [viridis, Greys, cividis, magma]
  palettes:
    - 0072b2 e69f00 009e73 cc79a7 56b4e9 d55e00 333333 e6d735 999999 6a3d9a
    - e64b35 4dbbd5 00a087 3c5488 f39b7f 8491b4 7e6148 b09c85 91d1b2 7a1f5c
    - 333333 9a9a9a c0392b 2f6db3 d9a521 3f8f5a 7d4f9e 5fc0cf 8b5a2b e58fb1
notebook:
  <<: *plain
  fonts: [Arimo, DejaVu Sans]
  panel: ["#ebebeb", "#eaeaf2"]
  muted: "#444444"
  rule: "#ffffff"
  frame: [none]
  align: [left, center]
  legend: [right]
  chances: {<<: *chances, grid: 1, ticks: 0.5, titles: 1, labels: 0.2, rainbow: 0.5}
  palettes:
    - f8766d 00bfc4 7cae00 c77cff 619cff cd9600 ff61c3 00a060 777777 7a4a2a
    - 4c72b0 dd8452 55a868 c44e52 9a6fc3 937860 da8bc3 8c8c8c ccb974 64b5cd
magazine:
  <<: *plain
  fonts: [Montserrat, Roboto Slab, Fira Sans]
  background: ["#f0f0f0", "#ffffff", "#faf7f0"]
  ink: "#222222"
  muted: "#555555"
  rule: "#d4d4d4"
  frame: [none, base]
  align: [left, center]
  legend: [top, direct, bottom]
  chances: {<<: *chances, bold: 1, grid: 1, ticks: 0, titles: 0.4, labels: 0.6, credit: 0.6, bare: 0.6, outline: 0,
            dashes: 0, rainbow: 0.35}
  ramps: [Reds, Purples, YlOrRd]
  palettes:
    - 008fd5 fc4f30 e5ae38 6d904f 8b8b8b 810f7c 17bebb f28cb1 27374d 9c6644
    - 264653 2a9d8f e9b44a e76f51 8d5a97 8ab17d 5fa8d3 9b2226 8d8d8d 7f5539
dashboard:
  <<: *plain
  fonts: [Open Sans, Roboto Condensed, Montserrat, Cousine]
  background: ["#14181f", "#1f2933", "#202124"]
  ink: "#f2f4f7"
  muted: "#c3c9d4"
  rule: "#3a424f"
  frame: [none, base]
  align: [left]
  legend: [top, bottom, direct]
  chances: {<<: *chances, bold: 0.7, grid: 1, ticks: 0, titles: 0.4, labels: 0.45, credit: 0.2, outline: 0, bare: 0.3,
            dashes: 0}
  ramps: [viridis, plasma, cividis]
  palettes: [5aa9f8 ffb347 6fd08c ff6b6b b98cf2 4dd9d9 f2e863 f79ad3 a9b1bd c48a5a]
