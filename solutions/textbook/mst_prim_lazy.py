"""Lazy Prim: a heap holds the edges that touch the tree, and stale ones are skipped when they are popped.

Cost: O(E log E) time, and O(E) space for the heap.
--help shows the input format.
"""

from heapq import heappop, heappush

from _common import Edge, is_explaining, run_mst, trace


def find_prim_tree(adjacent: dict[str, list[tuple[str, float]]], start: str) -> list[Edge]:
    tree = []
    in_tree = {start}
    queue = sorted((weight, start, v) for v, weight in adjacent[start])  # a sorted list is a heap
    trace("start at {}; queue: {}", start, format_queue(queue))
    while queue:
        weight, u, v = heappop(queue)
        if v in in_tree:  # both ends are in the tree by now
            trace("{}-{} {} stale; queue: {}", u, v, weight, format_queue(queue))
            continue
        tree.append(Edge(u, v, weight))
        in_tree.add(v)
        for neighbor, next_weight in adjacent[v]:
            if neighbor not in in_tree:
                heappush(queue, (next_weight, v, neighbor))
        trace("{}-{} {} taken; queue: {}", u, v, weight, format_queue(queue))
    return tree


def format_queue(queue: list[tuple[float, str, str]]) -> str:
    if not is_explaining():
        return ""
    return ", ".join(f"{u}-{v} {weight}" for weight, u, v in sorted(queue)) or "empty"


if __name__ == "__main__":
    run_mst(
        lambda graph: find_prim_tree(graph.adjacent, graph.start), explain="each edge and the queue", has_start=True
    )
