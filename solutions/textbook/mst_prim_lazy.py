"""Lazy Prim: a heap holds the edges that touch the tree, and stale ones are skipped when they are popped.

Cost: O(E log E) time, and O(E) space for the heap.
--help shows the input format.
"""

from heapq import heappop, heappush

from _common import Adjacency, Edge, Vertex, run_mst, trace, trace_queue


def find_prim_tree(adjacent: Adjacency, start: Vertex, vertex_count: int) -> list[Edge]:
    tree: list[Edge] = []
    in_tree = {start}
    # An entry is the edge from u, in the tree, to v. Of equal weights, the smaller v comes first.
    queue = sorted((weight, v, start) for v, weight in adjacent[start])  # a sorted list is a heap
    trace_queue(queue, "start at {}", start)
    while queue:
        if len(tree) == vertex_count - 1:
            trace("stop: the tree has V - 1 edges")
            break
        weight, v, u = heappop(queue)
        edge = Edge(u, v, weight)
        if v in in_tree:  # both ends are in the tree by now
            trace_queue(queue, "{} stale", edge)
            continue
        tree.append(edge)
        in_tree.add(v)
        for neighbor, next_weight in adjacent[v]:
            if neighbor not in in_tree:
                heappush(queue, (next_weight, neighbor, v))
        trace_queue(queue, "{} taken", edge)
    return tree


if __name__ == "__main__":
    run_mst(
        lambda graph: find_prim_tree(graph.adjacent, graph.start, graph.vertex_count),
        explain="each edge and the queue",
        has_start=True,
    )
