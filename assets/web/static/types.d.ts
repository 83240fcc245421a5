// What the server's calls give, and what the classic scripts define.

declare function animateFigures(chapter: Element): void;

type Rows = number[][];

/** A file of the course, or the Judge's draft for a problem. */
type FileId = { step: string; track: string } | { problem: string };

interface FileText { text: string; version: string }
interface Hint { text: string; label: string; change: string }
interface Lead { line: number; note: string }

interface Step {
  name: string;
  number: number;
  title: string;
  is_program: boolean;
  opens_chapter: boolean;
  stage: "done" | "current" | "to_do" | "skipped" | "changed";
  file: string;
  can_play: boolean;
  has_experiment: boolean;
}

interface Stages { current: string | null; steps: Step[] }

interface Problem {
  id: string;
  title: string;
  input: string | null;
  has_direction: boolean;
  smallest: number;
  largest: number;
  board: Rows;
  direction: string | null;
}

interface Attempt { id: number; problem: string; when: number; accepted: boolean; headline: string }

interface State extends Stages {
  workspace: string;
  track: string;
  tracks: { id: string; name: string }[];
  problems: Problem[];
  languages: string[];
  attempts: Attempt[];
}

interface Result {
  accepted: boolean;
  headline: string;
  html: string;
  locations: Lead[];
  input: string | null;
  board: Rows | null;
  direction: string | null;
  replay: { line: number; html: string; is_wrong: boolean }[];
  afterwards?: string;
  hint?: Hint;
  notice?: string;
}

interface Replies {
  state: State;
  stages: Stages;
  choose: {};
  read: { html: string };
  file: FileText;
  save: { version: string };
  keep: {};
  history: { texts: { text: string; when: number }[] };
  run: Result;
  progress: { done: number; total: number; waiting: boolean };
  cancel: {};
  hints: { hints: Hint[] };
  solution: { text: string; warning: string };
  reset: FileText & { message: string };
  skip: {};
  attempt: { problem: string; text: string; language: string | null; result: Result };
  forget: {};
  recall: {};
  play: { board: Rows; differs: false } | { board: Rows; differs: true; result: Result };
}
