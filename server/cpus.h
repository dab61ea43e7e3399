/* Counts the CPUs that the process may use, which in a container may be fewer than the host's. */
#ifndef SERVER_CPUS_H
#define SERVER_CPUS_H

#include <stdint.h>

/* The CPUs that the process may use, by its affinity and its cgroup's quota. At least 1. */
uint64_t cpus_available(void);

/* The tightest cpu.max in a cgroup's folder and those above it, rounded up to whole CPUs, or
 * UINT64_MAX if there is none. `group` is the folder's path below `mount`. */
uint64_t cpus_quota(const char *mount, const char *group);

#endif
