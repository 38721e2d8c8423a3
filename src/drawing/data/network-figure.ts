// Nodes and the links between them: a chain, a tree, boxes or a graph.
import type { Size } from '../marks';
import type { CallState } from '../outline';
import type { Point } from './sketch';

export type NodeKey = number | string;

export interface Edge {
  readonly to: NodeKey;
  /** This step made it, or took it away; or it is still to come. */
  readonly state?: 'made' | 'cut' | 'future';
  /** It goes where the layout has no straight way. */
  readonly isBent?: boolean;
  readonly hasHead: boolean;
  readonly text?: string;
}

/** It is the same object for as long as nothing happens to it, so what is drawn of it can be kept. */
export interface Node {
  readonly key: NodeKey;
  readonly edges: readonly Edge[];
  /** It does not exist yet. */
  readonly isFuture?: boolean;
  readonly isWritten?: boolean;
}

/** Where nodes stand, in columns and rows. It too is kept from step to step. */
export interface Layout extends Size {
  readonly kind: 'chain' | 'tree' | 'boxes' | 'graph';
  readonly places: ReadonlyMap<NodeKey, Point>;
  /** The most ems and lines that a node's text has. */
  readonly widest: number;
  readonly lines: number;
}

export interface NetworkFigure {
  readonly kind: Layout['kind'];
  readonly name: string;
  readonly layout: Layout;
  readonly nodes: readonly Node[];
  /** One line, or in boxes a heading and a line for each field. */
  linesOf(key: NodeKey): readonly string[];
  /** The nodes of the frames on the stack, outermost first. */
  readonly path: readonly NodeKey[];
  /** That of the frame whose node it is, or was. */
  readonly states: ReadonlyMap<NodeKey, CallState>;
  /** The variables that hold a node. */
  readonly tags: ReadonlyMap<NodeKey, readonly string[]>;
  /** What its picture does not say by itself. */
  readonly note?: string;
}
