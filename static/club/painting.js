// Draws the picture on a canvas, from what calculator/club/picture.py sends.

/**
 * @typedef {{heading: string, columns: string[], rows: string[][]}} Section
 * @typedef {object} Chart calculator.sheet.chart.Chart
 * @property {[name: string, style: string, points: string, lastY: string][]} curves
 * @property {[y: string, label: string][]} levels
 * @property {[x: string, count: number][]} marks
 * @typedef {object} Content
 * @property {string} title
 * @property {string[]} subtitle
 * @property {string} moment
 * @property {Section[]} sections
 * @property {Section} transfers
 * @property {Chart | null} chart
 * @property {string} link
 * @property {string} qr
 * @property {string} site
 */

const [WIDTH, MARGIN, ROW, COLUMN, SCALE] = [400, 20, 36, 72, 2.5];
const RIGHT = WIDTH - MARGIN;
const [FELT, GOLD, PAPER] = ["#0f4d3a", "#ffd978", "#fffdf4"];
const [INK, SOFT, LINE] = ["#16241e", "#4d5d55", "#dfe4d8"];
const COLOURS = ["#1a9873", "#d9662b", "#3d82dc", "#b95cc4", "#a38a00", "#d8436f"];
const DASHES = [[], [8, 2], [2, 2], [8, 2, 2, 2], [4, 4]];
// Chinese readers expect a gain in red.
const IS_CHINESE = document.documentElement.lang.startsWith("zh");
const [GAIN, LOSS] = IS_CHINESE ? ["#b0231c", "#0f6247"] : ["#0f6247", "#b0231c"];

class Painter {
  /** @param {CanvasRenderingContext2D} pen */
  constructor(pen) {
    this.pen = pen;
    this.y = 0;
  }

  /**
   * Text that is too wide gets smaller, and is then cut short.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {{size?: number, colour?: string, bold?: boolean, align?: CanvasTextAlign, room?: number}} style
   */
  write(text, x, y, { size = 16, colour = INK, bold = false, align = "left", room = RIGHT - MARGIN }) {
    const { pen } = this;
    const font = (/** @type {number} */ px) => `${bold ? 700 : 400} ${px}px system-ui, sans-serif`;
    Object.assign(pen, { font: font(size), fillStyle: colour, textAlign: align, textBaseline: "middle" });
    pen.font = font(size * Math.max(0.6, Math.min(1, (room - 1) / pen.measureText(text).width)));
    const letters = [...text];
    let shown = text;
    while (pen.measureText(shown).width > room + 2 && letters.pop()) shown = `${letters.join("")}…`;
    pen.fillText(shown, x, y);
  }

  /**
   * @param {string} colour
   * @param {[number, number, number, number]} box
   */
  fill(colour, ...box) {
    this.pen.fillStyle = colour;
    this.pen.fillRect(...box);
  }

  /**
   * @param {string} title
   * @param {string} subtitle
   */
  header(title, subtitle) {
    this.fill(FELT, 0, 0, WIDTH, 88);
    this.fill(GOLD, 0, 88, WIDTH, 3);
    this.write(title, MARGIN, 36, { size: 24, bold: true, colour: PAPER });
    this.write(subtitle, MARGIN, 66, { size: 13, colour: "#c2dccf" });
    this.y = 99;
  }

  /** @param {Section} section */
  section({ heading, columns, rows }) {
    const count = Math.max(1, ...rows.map((row) => row.length - 2));
    // Counts and averages are narrower than scores.
    const step = count > 2 ? 54 : COLUMN + 8;
    const edge = (/** @type {number} */ n) => RIGHT - (n < count - 1 ? COLUMN + 8 + (count - 2 - n) * step : 0);
    const namesEnd = edge(0) - (count > 1 ? step - 8 : COLUMN + 12);
    if (heading || columns.length) {
      this.write(heading, MARGIN, this.y + 18, { size: 14, bold: true, room: namesEnd - MARGIN });
      for (const [n, label] of columns.entries()) {
        this.write(label, edge(n), this.y + 18, { size: 11, colour: SOFT, align: "right", room: step - 4 });
      }
      this.y += 32;
    }
    for (const [place, name, ...figures] of rows) {
      const [middle, left] = [this.y + ROW / 2, MARGIN + (place ? 30 : 0)];
      if (place === "1") this.fill("#fdefd0", MARGIN - 8, this.y, RIGHT - MARGIN + 16, ROW);
      this.fill(LINE, MARGIN - 8, this.y + ROW - 0.6, RIGHT - MARGIN + 16, 0.6);
      this.write(place, MARGIN, middle, { colour: SOFT, bold: true });
      this.write(name, left, middle, { bold: place === "1", room: namesEnd - left });
      for (const [n, text] of figures.entries()) {
        const colour = { "+": GAIN, "−": LOSS }[text[0]] ?? INK;
        const main = { size: 17, bold: true, colour, room: COLUMN + 4 };
        const style = n === count - 1 ? main : { size: 14, colour: SOFT, room: step - 4 };
        this.write(text, edge(n), middle, { ...style, align: "right" });
      }
      this.y += ROW;
    }
    this.y += 8;
  }

  /**
   * @param {number} player
   * @param {string} points
   */
  curve(player, points) {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: COLOURS[player % COLOURS.length], lineWidth: 2, lineJoin: "round" });
    pen.setLineDash(DASHES[player % DASHES.length]);
    pen.stroke(new Path2D(`M${points}`));
  }

  /** @param {Chart} chart */
  chart({ curves, levels, marks }) {
    const small = { size: 10, colour: SOFT };
    this.pen.save();
    this.pen.translate(MARGIN, this.y + 8);
    for (const [y, label] of levels) {
      this.fill(LINE, 56, Number(y), 296, 0.8);
      this.write(label, 50, Number(y), { ...small, align: "right", room: 60 });
    }
    for (const [x, count] of marks) this.write(String(count), Number(x), 183, { ...small, align: "center" });
    for (const [player, [name, , points]] of curves.entries()) {
      const [x, y] = [(player % 4) * 90, 206 + Math.floor(player / 4) * 20];
      this.curve(player, points);
      this.curve(player, `${x},${y} ${x + 20},${y}`);
      this.write(name, x + 24, y, { size: 12, room: 62 });
    }
    this.pen.restore();
    this.y += 212 + Math.ceil(curves.length / 4) * 20;
  }

  /**
   * @param {Content} content
   * @param {HTMLImageElement | null} code
   */
  footer({ link, site }, code) {
    const centred = { size: 11, colour: SOFT, align: /** @type {const} */ ("center") };
    if (code) {
      this.pen.imageSmoothingEnabled = false;
      this.pen.drawImage(code, WIDTH / 2 - 60, this.y + 4, 120, 120);
      this.y += 128;
    }
    for (const line of [link, site].filter(Boolean)) {
      this.write(line, WIDTH / 2, this.y + 10, centred);
      this.y += 20;
    }
    this.y += 10;
  }
}

/**
 * @param {Content} content
 * @param {string} subtitle
 * @param {HTMLImageElement | null} code the link's QR code
 */
export function paint(content, subtitle, code) {
  const canvas = document.createElement("canvas");
  /** @param {number} height */
  function draw(height) {
    Object.assign(canvas, { width: WIDTH * SCALE, height: height * SCALE });
    const painter = new Painter(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
    const [first, ...rest] = content.sections;
    painter.pen.scale(SCALE, SCALE);
    painter.fill(PAPER, 0, 0, WIDTH, height);
    painter.header(content.title, subtitle);
    if (first) painter.section(first);
    if (content.chart) painter.chart(content.chart);
    for (const section of rest) painter.section(section);
    painter.footer(content, code);
    return painter.y;
  }
  // The first pass only finds the height.
  draw(draw(1));
  return canvas;
}
