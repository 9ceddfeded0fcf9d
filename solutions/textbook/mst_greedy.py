"""The greedy MST algorithm: take a cut that no chosen edge crosses, and add its lightest edge.

Cost: O(V E log E) time, O(V + E) space.
--help shows the input format.
"""

from _common import Edge, is_explaining, run_mst, trace, track_progress


def find_greedy_tree(vertices: list[str], edges: list[Edge]) -> list[Edge]:
    tree = []
    component = {vertex: {vertex} for vertex in vertices}  # the vertices that the chosen edges connect it to
    for vertex in track_progress(vertices[:-1]):
        side = component[vertex]  # no chosen edge leaves a component, so any one of them gives such a cut
        crossing = [edge for edge in edges if (edge.u in side) != (edge.v in side)]
        if not crossing:
            break
        crossing.sort(key=lambda edge: (edge.weight, edge.u, edge.v))
        lightest = crossing[0]
        tree.append(lightest)
        if is_explaining():
            descriptions = [f"{u}-{v} {weight}" for u, v, weight in crossing]
            trace("cut {{{}}}: {}; take {}", ", ".join(sorted(side)), ", ".join(descriptions), descriptions[0])
        joined = component[lightest.u] | component[lightest.v]
        for member in joined:
            component[member] = joined
    return tree


if __name__ == "__main__":
    run_mst(
        lambda graph: find_greedy_tree(graph.vertices, graph.edges),
        explain="each cut, and the edges that cross it",
        faster_script="mst_kruskal_plain.py",
    )
