// Swift's Glibc module leaves out <malloc.h>.
#include "CHeap.h"

#ifdef __APPLE__
#include <malloc/malloc.h>

size_t heapBytesInUse(void) {
  malloc_statistics_t statistics;
  malloc_zone_statistics(NULL, &statistics);
  return statistics.size_in_use;
}
#else
#include <malloc.h>

size_t heapBytesInUse(void) {
  struct mallinfo2 statistics = mallinfo2();
  return statistics.uordblks + statistics.hblkhd;
}
#endif
