"""The stationary distribution of a Markov chain: the probabilities p with p P = p, for the transition matrix P.

Each closed class of states has exactly one. It is found by solving the equations, so a periodic chain has it too.

A first course writes p[j] = sum of p[i] * P[i][j] for each state j, adds sum(p) = 1, and solves by substitution.
The elimination here makes those substitutions, from the last state to the first; --explain shows the equations.

Cost: O(n^3) time, O(n^2) space. --help shows the input format.
"""

from _common import Matrix, Vector, find_closed_classes, run_stationary, trace_equations, track_progress


def find_stationary_distributions(matrix: Matrix) -> list[Vector]:
    """Return the stationary distribution of each closed class. A state outside the class has probability 0."""
    distributions = []
    for states in find_closed_classes(matrix):
        trace_equations(matrix, states)
        solution = solve_equations([[matrix[i][j] for j in states] for i in states])
        probability = dict(zip(states, solution, strict=True))
        distributions.append([probability.get(state, 0) for state in range(len(matrix))])
    return distributions


def solve_equations(matrix: Matrix) -> Vector:
    """Solve p P = p and sum(p) = 1 for one closed class, by Gaussian elimination. matrix is overwritten.

    The equation for the last state k says p[k] * (1 - P[k][k]) = sum of p[i] * P[i][k] over i < k. Substituting it in
    the others gives the equations of a chain without k. 1 - P[k][k] is computed as the sum of the rest of row k,
    so no digits are lost by subtraction (Grassmann, Taksar and Heyman, 1985).
    """
    for k in track_progress(range(len(matrix) - 1, 0, -1)):
        leaving = sum(matrix[k][:k])
        for row in matrix[:k]:
            row[k] /= leaving
            if factor := row[k]:
                row[:k] = [direct + factor * via_k for direct, via_k in zip(row[:k], matrix[k], strict=False)]
    p: Vector = [1]
    for k in range(1, len(matrix)):  # substitute back
        p.append(sum(p[i] * matrix[i][k] for i in range(k)))
        total = sum(p)
        p = [value / total for value in p]
    return p


if __name__ == "__main__":
    run_stationary(find_stationary_distributions, explain="the matrix and the equations")
