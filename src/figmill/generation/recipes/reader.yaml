description: What the built-in picture reader is trained on
splits:
  train:
    n: 6000
    mix:
      - name: graphs
        weight: 32
        kind: flowcharts
        family: [dag, dag, network]
        difficulty: [easy, medium, hard]
        labels: [domain, domain, random, sentences]
        scan: [none, none, none, easy, medium, hard, photo, screenshot]
      - name: dense graphs
        weight: 8
        kind: flowcharts
        engine: [mermaid, graphviz, diagrams]
        difficulty: hard
        scan: [none, easy, hard]
      - name: stock networks
        weight: 24
        kind: flowcharts
        engine: [mermaid, mermaid, mermaid, graphviz]
        family: network
        look: stock
        labels: random
        difficulty: easy
        nodes: 5-12
        density: 0.9-1.6
        unlabeled: 0.8-1
      - name: processes
        weight: 22
        kind: flowcharts
        engine: [mermaid, mermaid, mermaid, graphviz, graphviz, plantuml]
        family: process
        look: [clean, stock]
        difficulty: [easy, medium]
        scan: [none, none, none, screenshot]
      - name: sketches
        weight: 8
        kind: flowcharts
        engine: [mermaid, graphviz]
        family: process
        look: sketch
        difficulty: easy
        scan: [none, none, easy, photo, photo, screenshot]
      # Charts teach it what is no flowchart.
      - {name: charts, weight: 6, kind: charts}
