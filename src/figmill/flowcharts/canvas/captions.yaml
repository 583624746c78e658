# Model-written. What stands above and below a figure that is drawn on the canvas.
titles:
  - "{Subject}"
  - "{Subject}"
  - "{Subject}: overview"
  - "{Subject} diagram"
  - "Flowchart of {subject}"
  - "Figure {number}. {Subject}"
  - "{Subject} (draft)"
notes:
  - "Version {number}.0"
  - "Revision {number}, {year}"
  - "Last reviewed in {year}"
  - "For internal use only"
  - "Not every exception is shown."
  - "Simplified for training"
  - "Page {number}"
