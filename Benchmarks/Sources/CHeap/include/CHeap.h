#include <stddef.h>

/// The bytes that are allocated and not yet freed. Unlike the resident size, this doesn't hide a
/// small leak in pages that the allocator already has.
size_t heapBytesInUse(void);
