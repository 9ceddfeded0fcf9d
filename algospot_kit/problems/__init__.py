"""Finding, configuring and storing a problem's test cases. Other packages use only the names below."""

lazy from algospot_kit.problems.adjacent import TestFileIndex, has_user_case, list_case_directories, may_contain_cases
lazy from algospot_kit.problems.backups import CaseSnapshot, list_watched_paths
lazy from algospot_kit.problems.config import (
    COMPARE_MODES,
    COUNT,
    DEFAULT_CONFIG,
    LIMIT,
    SETTINGS,
    CompareOptions,
    ProblemConfig,
)
lazy from algospot_kit.problems.discovery import (
    ProblemSelector,
    find_problem,
    find_problem_directories,
    is_shipped_case,
    list_implied_problems,
)
lazy from algospot_kit.problems.problem import Problem, check_complete
lazy from algospot_kit.problems.scripts import (
    check_not_case,
    check_unambiguous,
    find_kit_scripts,
    find_name_conflicts,
    list_fast_scripts,
    list_sources,
    resolve_solution,
)
lazy from algospot_kit.problems.storage import (
    find_saved_case,
    get_output_directory,
    save_case,
    save_temporary_case,
    save_temporary_files,
)
lazy from algospot_kit.problems.test_case import TestCase, TestData
lazy from algospot_kit.problems.test_files import build_test_cases, list_test_files
lazy from algospot_kit.problems.urls import ALGOSPOT_DOMAIN, UVA_DOMAIN, is_in_domain

__all__ = [
    "ALGOSPOT_DOMAIN",
    "COMPARE_MODES",
    "COUNT",
    "DEFAULT_CONFIG",
    "LIMIT",
    "SETTINGS",
    "UVA_DOMAIN",
    "CaseSnapshot",
    "CompareOptions",
    "Problem",
    "ProblemConfig",
    "ProblemSelector",
    "TestCase",
    "TestData",
    "TestFileIndex",
    "build_test_cases",
    "check_complete",
    "check_not_case",
    "check_unambiguous",
    "find_kit_scripts",
    "find_name_conflicts",
    "find_problem",
    "find_problem_directories",
    "find_saved_case",
    "get_output_directory",
    "has_user_case",
    "is_in_domain",
    "is_shipped_case",
    "list_case_directories",
    "list_fast_scripts",
    "list_implied_problems",
    "list_sources",
    "list_test_files",
    "list_watched_paths",
    "may_contain_cases",
    "resolve_solution",
    "save_case",
    "save_temporary_case",
    "save_temporary_files",
]
