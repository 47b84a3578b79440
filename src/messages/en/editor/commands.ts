/** A caption stands in for a label that is too long to go under its icon. */
export const commands = {
  groups: {
    tools: 'Tools',
    mirror: 'Mirror',
    selection: 'Selection',
    quickEdits: 'Quick edits',
    view: 'View',
    history: 'History',
    maze: 'Maze',
  },
  names: {
    pencil: { label: 'Pencil', help: 'Paints the chosen tile wherever you drag.' },
    eraser: { label: 'Eraser', help: 'Turns whatever you drag over into floor.' },
    line: { label: 'Line', help: 'Drag from end to end, or click each end.' },
    outline: { label: 'Rectangle', help: 'Drag from corner to corner for a hollow box.' },
    block: {
      label: 'Filled rectangle',
      caption: 'Filled',
      help: 'Drag from corner to corner for a solid box.',
    },
    fill: { label: 'Flood fill', caption: 'Flood', help: 'Paints a whole patch of the same tile.' },
    select: {
      label: 'Select and move',
      caption: 'Select',
      help: 'Drag over an area, then move, copy, flip or turn it.',
    },
    pick: {
      label: 'Pick from maze',
      caption: 'Pick',
      help: 'Click a tile in the maze to paint with it.',
    },
    test: {
      label: 'Test from a cell',
      caption: 'Test',
      help: 'Plays the maze from the cell that you choose.',
    },
    mirrorAcross: {
      label: 'Mirror left-right',
      caption: 'Mirror ⇄',
      help: 'Paints the left and right halves at once.',
    },
    mirrorDown: {
      label: 'Mirror top-bottom',
      caption: 'Mirror ⇅',
      help: 'Paints the top and bottom halves at once.',
    },
    selectAll: { label: 'Select all', caption: 'All' },
    cut: { label: 'Cut' },
    copy: { label: 'Copy' },
    paste: { label: 'Paste' },
    flipAcross: { label: 'Flip left-right', caption: 'Flip ⇄' },
    flipDown: { label: 'Flip top-bottom', caption: 'Flip ⇅' },
    rotate: { label: 'Rotate' },
    delete: { label: 'Delete' },
    cancel: { label: 'Cancel or deselect', caption: 'None' },
    fillWithPellets: { label: 'Fill with pellets' },
    clearPellets: { label: 'Clear pellets' },
    addBorder: { label: 'Add a border' },
    ghostHouse: { label: 'Ghost house' },
    zoomOut: { label: 'Zoom out' },
    zoomIn: { label: 'Zoom in' },
    fit: { label: 'Fit the window', caption: 'Fit' },
    undo: { label: 'Undo' },
    redo: { label: 'Redo' },
    share: { label: 'Share' },
    play: { label: 'Play' },
  },
  withKeys: (label: string, keys: string) => `${label} (${keys})`,
};

export const help = {
  title: 'Tiles and keys',
  shortcuts: 'Shortcuts',
  pointer: {
    heading: 'Pointer',
    entries: {
      erase: { what: 'Erase', how: 'Right-click' },
      shape: { what: 'Shape without dragging', how: 'Click, click' },
      pan: { what: 'Pan', how: 'Scroll, two fingers' },
      zoom: { what: 'Zoom', how: 'Pinch, Ctrl+scroll' },
      resize: { what: 'Resize', how: 'Drag an edge’s handle' },
    },
  },
  cursor: {
    heading: 'Cursor',
    entries: {
      move: { what: 'Move', how: 'Arrows' },
      paint: { what: 'Pencil', how: 'Type a tile' },
      click: { what: 'Click, for other tools', how: 'Space' },
      moveSelection: { what: 'Move the selection', how: 'Shift+arrows' },
    },
  },
  typeToPaint:
    'A tile’s key chooses its brush, and paints it once the arrow keys have shown the cursor.',
  spaceOr: (char: string) => `Space, ${char}`,
  otherScripts:
    'With a layout for another script, such as Russian or Zhuyin, the keys are where a US keyboard has them.',
};
