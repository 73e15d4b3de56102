// The game's state as the server sends it. docs/api.md describes the public parts.

type Point = [number, number];
type Pen = CanvasRenderingContext2D;
type Scenery = "lawn" | "seaside" | "fairground";
type Cell = { cell: number; words: string };
type Player = { name: string; computer: boolean };
type Putt = { speed: number; direction: number; clipped: boolean };
type Low = { holes: number[]; way: string; strokes: number; player: string; day: string };
type Spread = { mean: number; deviation: number };

interface Scene {
  name: string;
  par: number;
  tip: string;
  tee: Point;
  cup: Point;
  outline: Point[];
  walls: Point[][];
  sand: Point[][];
  water: Point[][];
  slopes: { area: Point[]; downhill: number; grade: number }[];
  posts: { at: Point; radius: number }[];
  bumpers: { at: Point; radius: number }[];
  tunnels: { entry: Point; exit: Point; heading: number }[];
  windmills: { at: Point; radius: number; blades: number; period: number; clockwise: boolean }[];
  gates: { ends: [Point, Point]; slide: Point; period: number }[];
}

interface Shot {
  events: [kind: string, t: number, x: number, y: number, speed: number][];
  end: Point;
  seconds: number;
  started: number;
  clock: number;
}

interface Golf {
  course: string;
  scenery: Scenery;
  holes: { number: number; par: number }[];
  players: (Player & { scores: number[]; total: number; way: string; record: Low | null; new_record: boolean })[];
  hole_record: Low | null;
  phase: "aiming" | "rolling" | "result" | "replay" | "finished";
  ready: boolean;
  hole: number;
  player: number;
  strokes: number;
  score: number | null;
  ball: Point;
  aim: number;
  putt: Putt | null;
  hint: { speed: number; heading: number; clock: number; path: [string, number, number][] } | null;
  shot: Shot | null;
  can_undo: boolean;
  scene: Scene;
}

interface Practice {
  shot: Shot | null;
  speeds: Spread | null;
  lines: Spread | null;
  putts: {
    putt: Putt;
    holed: boolean;
    past: number;
    right: number;
    delivery: { accepted: boolean; detail: string } | null;
  }[];
}

interface TicTacToe {
  board: string;
  person: string;
  turn: string;
  outcome: string | null;
  line: number[] | null;
  reply: Cell | null;
  undrawn: number[];
  foul: { reason: string; cells: number[] } | null;
  tally: Record<string, number>;
}

type Shapes = { tee: Point; cup: Point; outline: number[][]; blocks: number[][][] };

interface Drawing {
  photo: number;
  scene?: Scene;
  shapes?: Shapes;
  to_picture?: number[][];
  reason?: string;
  at?: Point | null;
}

interface Camera {
  wanted: boolean;
  source: string | null;
  size: Point | null;
  trouble: string;
  view?: "no-grid" | "too-dark" | "hand" | "clear";
  corners?: Point[] | null;
  pictures?: string[];
  sums?: number[];
  ready?: boolean;
  advice?: string;
  ball?: [number, number, number] | null;
  sheet?: Point[] | null;
}

interface Sensor {
  connected: boolean;
  ready: boolean;
  trouble: string;
  trace: number[][];
  calibration: { step: number; steps: number; prompt: string } | null;
}

interface Settings {
  [name: string]: unknown;
  putting: "screen" | "webcam" | "sensor" | "phone";
  measures: "metric" | "imperial";
  course: string;
  players: Player[];
  distance: number;
  opponent: string;
  turns: number;
  towards: "right" | "left" | "up" | "down";
}

interface Course {
  key: string;
  name: string;
  error?: string;
  about: string;
  scenery: Scenery;
  holes: Scene[];
  records: Low[];
}

interface State {
  activity: "home" | "golf" | "practice" | "tictactoe" | "drawing";
  settings: Settings;
  golf: Golf | null;
  practice: Practice;
  tictactoe: TicTacToe;
  drawing: Drawing | null;
  camera: Camera;
  sensor: Sensor;
  notice: { text: string; lasting: boolean; at: number } | null;
  pairing: { addresses: string[]; code: string; phones: { id: string; name: string }[] } | null;
}
