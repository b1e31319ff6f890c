/* The baseline of bench/heap-games: nim values by the sparse-space method of Winning Ways, in plain C on one thread.
 * "sparse CODE N" prints the values of the last ten heaps up to N. CODE is an octal code such as 0.137, or grundy.
 *
 * A value is common if its bits under a mask, with or without the heap's lowest bit, have odd parity. A split into two
 * common heaps has a rare value, so the splits with a rare heap settle the least missing common value. The other splits
 * are read only until every rare value below that has turned up. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VALUES = 1 << 16, LONGEST_CODE = 64 };

static int digits[LONGEST_CODE], takes, unequal;
static uint16_t *values;
static int *rare, rare_count, seen_at[VALUES], width = 1;
static int mask, heap_bit, split_parity = -1;

static int is_common(int value, int heap) { return __builtin_parity(value & mask) ^ (heap_bit & (heap ^ split_parity)); }

static void choose_mask(int heaps) {
  static int counts[2][VALUES];
  memset(counts, 0, sizeof counts);
  for (int heap = 1; heap < heaps; heap++) counts[heap & 1][values[heap]]++;
  int most = -1, best_mask = 0, best_bit = 0;
  for (heap_bit = 0; heap_bit <= (split_parity < 2); heap_bit++)
    for (mask = 1; mask < width; mask++) {
      int common = 0;
      for (int value = 0; value < width; value++)
        common += counts[0][value] * is_common(value, 0) + counts[1][value] * is_common(value, 1);
      if (common > most) most = common, best_mask = mask, best_bit = heap_bit;
    }
  mask = best_mask, heap_bit = best_bit, rare_count = 0;
  for (int heap = 1; heap < heaps; heap++)
    if (!is_common(values[heap], heap)) rare[rare_count++] = heap;
}

static int value_of(int heap) {
  for (int take = 0; take < takes && take <= heap; take++) {
    int rest = heap - take;
    if (digits[take] & 1 && rest == 0) seen_at[0] = heap;
    if (digits[take] & 2 && rest > 0) seen_at[values[rest]] = heap;
    for (int i = 0; digits[take] & 4 && i < rare_count && rare[i] < rest; i++)
      if (!unequal || 2 * rare[i] != rest) seen_at[values[rare[i]] ^ values[rest - rare[i]]] = heap;
  }
  int candidate = 0, missing = 0;
  for (; candidate < width && (seen_at[candidate] == heap || !is_common(candidate, heap)); candidate++)
    missing += seen_at[candidate] != heap;
  for (int take = 0; take < takes; take++)
    for (int rest = heap - take, left = 1; digits[take] & 4 && missing && 2 * left + unequal <= rest; left++) {
      int value = values[left] ^ values[rest - left];
      if (seen_at[value] != heap) seen_at[value] = heap, missing -= value < candidate;
    }
  int least = 0;
  while (seen_at[least] == heap) least++;
  return least;
}

int main(int count, char **words) {
  if (count != 3 || strlen(words[1]) < 3 || strlen(words[1]) > LONGEST_CODE) return fputs("usage: sparse CODE N\n", stderr), 2;
  unequal = !strcmp(words[1], "grundy");
  takes = unequal ? 1 : strlen(words[1]) - 1;
  for (int take = 0; take < takes; take++) {
    digits[take] = unequal ? 4 : words[1][take + (take > 0)] - '0';
    /* The heap's bit helps only where all splitting moves take amounts of one parity; 2 says that they do not. */
    if (digits[take] & 4) split_parity = split_parity < 0 || split_parity == (take & 1) ? take & 1 : 2;
  }
  int last = atoi(words[2]);
  values = calloc(last + 1, sizeof *values);
  rare = malloc((last + 1) * sizeof *rare);
  for (int heap = 1; heap <= last; heap++) {
    if (!(heap & (heap - 1))) choose_mask(heap);
    values[heap] = value_of(heap);
    while (values[heap] >= width) width *= 2;
    if (!is_common(values[heap], heap)) rare[rare_count++] = heap;
  }
  for (int heap = last < 9 ? 0 : last - 9; heap <= last; heap++) printf("%d%c", values[heap], heap < last ? ' ' : '\n');
}
