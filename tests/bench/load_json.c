/* Prints the seconds that jansson takes to load a whole file: what /verify is compared with. */
#include "server/http/clock.h"

#include <fcntl.h>
#include <jansson.h>
#include <sys/mman.h>
#include <unistd.h>

int main(int argc, char **argv) {
    int file = argc == 2 ? open(argv[1], O_RDONLY) : -1;
    size_t size = (size_t)lseek(file, 0, SEEK_END);
    const char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, file, 0);
    uint64_t began = clock_now();
    if (text == MAP_FAILED || !json_loadb(text, size, 0, NULL)) {
        return 1;
    }
    return printf("%f\n", (double)(clock_now() - began) / SECOND) < 0;
}
