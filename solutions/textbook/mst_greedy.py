"""The greedy MST algorithm: take a cut that no chosen edge crosses, and add its lightest edge.

Any such cut works. Prim always cuts around one growing tree. This version cuts around the smallest component instead.
Cost: O(V E) time, O(V + E) space.
--help shows the input format.
"""

from _common import Edge, Vertex, run_mst, trace_cut, track_progress


def find_greedy_tree(vertices: list[Vertex], edges: list[Edge]) -> list[Edge]:
    tree = []
    component = {vertex: {vertex} for vertex in vertices}  # the vertices that the chosen edges connect it to
    for _ in track_progress(range(len(vertices) - 1)):
        side = min(component.values(), key=len)  # no chosen edge leaves a component, so max would work as well
        crossing = [edge for edge in edges if (edge.u in side) != (edge.v in side)]
        if not crossing:
            break
        lightest = min(crossing, key=Edge.get_sort_key)  # by weight, and then by the ends
        tree.append(lightest)
        trace_cut(side, crossing, lightest)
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
