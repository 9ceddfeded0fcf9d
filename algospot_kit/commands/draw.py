"""Draw one case of an input as SVG."""

import argparse
import sys
from collections.abc import Callable
from typing import NamedTuple

from algospot_kit import paths
from algospot_kit.commands import pictures
from algospot_kit.visualization.svg import Picture

lazy from _common import flags, streams  # main puts it on sys.path

INPUT_FORMATS = """\
Input: the number of cases, and then the cases. One case of each picture is:

  numb3rs     "n d p" (villages, days, the first village), an n by n matrix of 0 and 1, t, and t villages
  mst         "V E", then "u v w" for each of E edges; a single graph needs no number of cases
  lan         "N M", then N x values, N y values, and M pairs of buildings that already have a cable
  clustering  "n k", then "x y" for each of n points
  dendrogram  the same as for clustering
  obst        n, then the weights of the n keys in order

With --table, --points or --edges, the input is one table instead, such as a CSV file. Output: SVG.
Given as "mst graph.txt > graph.svg", this example draws "Minimum spanning tree: 3":

  3 3
  A B 4
  B C 1
  A C 2
"""

# An alias is evaluated lazily, unlike the annotation of a field.
type PictureCreator = Callable[[flags.Options, flags.Forms], Picture]
type PictureForms = flags.Forms


class PictureType(NamedTuple):
    summary: str
    create: PictureCreator
    forms: PictureForms


def list_picture_types() -> dict[str, PictureType]:
    """Return the pictures by name. Each takes the flags of its script."""
    plane_forms: flags.Forms = {"tokens": (), "points": flags.CLUSTERING_FORMS["points"]}
    dendrogram_forms: flags.Forms = {**flags.CLUSTERING_FORMS, "tokens": ("k", "linkage")}
    return {
        "numb3rs": PictureType("each state's probability by day", pictures.create_markov_picture, flags.CHAIN_FORMS),
        "mst": PictureType("a graph and its minimum spanning tree", pictures.create_graph_picture, flags.GRAPH_FORMS),
        "lan": PictureType("existing and new cables", pictures.create_cable_picture, {"tokens": ()}),
        "clustering": PictureType("clusters in the plane", pictures.create_cluster_picture, plane_forms),
        "dendrogram": PictureType("the merges of a clustering", pictures.create_dendrogram, dendrogram_forms),
        "obst": PictureType("a search tree", pictures.create_search_tree_picture, flags.SEARCH_TREE_FORMS),
    }


def render_picture() -> list[str]:
    """Return the lines of the picture that the command line names."""
    picture_types = list_picture_types()
    summaries = "\n".join(f"  {name:11} {picture.summary}" for name, picture in picture_types.items())
    if "-h" in sys.argv or "--help" in sys.argv:
        print(INPUT_FORMATS)  # before the usage and the options
    parser = argparse.ArgumentParser(
        usage="%(prog)s PICTURE [options] [FILE]",
        description=__doc__,
        epilog=f"pictures:\n{summaries}",
        argument_default=argparse.SUPPRESS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("picture", choices=picture_types)
    names_by_picture = {name: {"case", *flags.list_names(picture.forms)} for name, picture in picture_types.items()}
    flags.add_flags(parser, {*names for names in names_by_picture.values()})
    values = vars(parser.parse_intermixed_args())
    picture_name = values.pop("picture")
    for name in values:
        picture_names = [other for other, names in names_by_picture.items() if name in names]
        if picture_names and picture_name not in picture_names:
            parser.error(f"{flags.get_flag(name)} is for {' and '.join(picture_names)}")
    _, create_picture, forms = picture_types[picture_name]
    options = flags.create_options(values, {**forms, "tokens": (*forms["tokens"], "case")})
    return create_picture(options, forms).render_svg().splitlines()


def main() -> int:
    sys.path[:0] = str(paths.KIT_ROOT), str(paths.KIT_ROOT / "solutions/textbook")
    streams.print_lines(render_picture)
    return 0
