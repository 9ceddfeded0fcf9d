// Prepended to the sanitizer build of a C++ program; see bounds_check.py.
// An index outside a built-in array yields a reference to poisoned memory, so only a real access is reported.
// The user's macros may already be defined, so every name has a prefix.
extern "C" {
void __asan_poison_memory_region(void const volatile *, __SIZE_TYPE__);
const char *__asan_get_report_description();
void __sanitizer_report_error_summary(const char *);
}

static char judge_message[1024];

// AddressSanitizer calls this before it prints a report.
extern "C" void __asan_on_error() {
  if (judge_message[0] && !__builtin_strcmp(__asan_get_report_description(), "use-after-poison"))
    __sanitizer_report_error_summary(judge_message);
}

template <class judge_T> struct judge_rank { enum { judge_value = 0 }; };
template <class judge_T, __SIZE_TYPE__ judge_N> struct judge_rank<judge_T[judge_N]> {
  enum { judge_value = 1 + judge_rank<judge_T>::judge_value };
};

template <class judge_T, __SIZE_TYPE__ judge_N> struct judge_array {
  judge_T *judge_data;
  const char *judge_file;
  signed judge_line;
  signed judge_use;    // 2 if the element is certainly accessed, 0 if a subscript other than [0] follows, or else 1
  signed judge_depth;  // how many subscripts follow

  judge_T &judge_poisoned_element(long judge_index) const {
    static void *judge_memory = __builtin_calloc(1, sizeof(judge_T) + 8);
    __asan_poison_memory_region(judge_memory, sizeof(judge_T) + 8);
    __builtin_snprintf(judge_message, sizeof judge_message,
                       "%s:%d: runtime error: index %ld out of bounds for an array of length %ld",
                       judge_file, judge_line, judge_index, (long)judge_N);
    // The access may be inside the C++ library, which is not instrumented.
    if (judge_use == 2) *(volatile char *)judge_memory = 0;
    return *(judge_T *)judge_memory;
  }

  // The start of the row after the last is an end address, as in fill(a[0][0], a[N][0], 0) in three dimensions.
  constexpr judge_T &operator[](long judge_index) const {
    return (__SIZE_TYPE__)judge_index < judge_N + (judge_use == 1 && judge_rank<judge_T>::judge_value > judge_depth)
               ? judge_data[judge_index]
               : judge_poisoned_element(judge_index);
  }
};

template <class judge_T, __SIZE_TYPE__ judge_N>
constexpr judge_array<judge_T, judge_N> judge_checked(judge_T (&judge_operand)[judge_N], const char *judge_file,
                                                      signed judge_line, signed judge_use, signed judge_depth) {
  return judge_array<judge_T, judge_N>{judge_operand, judge_file, judge_line, judge_use, judge_depth};
}

// Pointers and containers are passed through. The last parameter makes this overload the worse match.
template <class judge_T>
constexpr judge_T &&judge_checked(judge_T &&judge_operand, const char *, signed, signed, long) {
  return static_cast<judge_T &&>(judge_operand);
}
