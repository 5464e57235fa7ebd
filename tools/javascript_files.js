// Which JavaScript is checked. Every file is, but for those that were written before the checks.

const OLDER_MODULES = [
  "buttons",
  "cards",
  "choices",
  "client",
  "copybox",
  "dom",
  "faces",
  "forms",
  "keyboard",
  "layout",
  "link",
  "memory",
  "page",
  "panels",
  "plates",
  "preferences",
  "reel",
  "relay",
  "screen",
  "sheet",
  "table",
  "widget",
];

export const UNCHECKED = [
  ...OLDER_MODULES.map((name) => `hearts_lab/widgets/js/${name}.js`),
  "tools/benchmarks/table.js",
];
