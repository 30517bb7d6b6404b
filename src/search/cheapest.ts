import { Heap } from './heap.ts';

/** How a node is best reached. One that the search began from has no `last`. */
export interface Arrival<Node, Edge> {
  node: Node;
  cost: number;
  last?: { edge: Edge; before: Arrival<Node, Edge> };
}

export interface Graph<Node, Edge> {
  /** Asked only of nodes that the search gets to, so a graph can be worked out as it goes. */
  edgesFrom(node: Node): Iterable<Edge>;
  endOf(edge: Edge): Node;
  /** Infinity for an edge that may not be taken. */
  costOf(edge: Edge): number;
}

/** Every node that can be reached from any of the starts, the cheapest first. Leave the loop to end the search. */
export function* cheapestFirst<Node, Edge>(
  graph: Graph<Node, Edge>,
  starts: Iterable<Node>,
): Generator<Arrival<Node, Edge>> {
  const least = new Map<Node, number>();
  const open = new Heap<Arrival<Node, Edge>>();
  const offer = (arrival: Arrival<Node, Edge>) => {
    if (arrival.cost >= (least.get(arrival.node) ?? Number.POSITIVE_INFINITY)) return;
    least.set(arrival.node, arrival.cost);
    open.push(arrival, arrival.cost);
  };
  for (const node of starts) offer({ node, cost: 0 });
  for (let before = open.pop(); before; before = open.pop()) {
    if (before.cost !== least.get(before.node)) continue;
    yield before;
    for (const edge of graph.edgesFrom(before.node))
      offer({ node: graph.endOf(edge), cost: before.cost + graph.costOf(edge), last: { edge, before } });
  }
}

/** From the start onward. */
export function edgesTo<Edge>(arrival: Arrival<unknown, Edge>): Edge[] {
  const edges: Edge[] = [];
  for (let { last } = arrival; last; last = last.before.last) edges.push(last.edge);
  return edges.reverse();
}
