/* The three lookups of the benchmark, as a C programmer would write them. */

typedef unsigned char byte;

/* Some compilers do better with a flat array, and some with one of rows. */
#ifdef FLAT
#define MAP(name, width, height) byte name[(width) * (height)]
#define AT(name, width, column, row) name[(row) * (width) + (column)]
#else
#define MAP(name, width, height) byte name[height][width]
#define AT(name, width, column, row) name[row][column]
#endif

MAP(wide, 40, 25);
MAP(handheld, 20, 18);
MAP(chunky, 16, 15);
byte result;

byte by_cell(byte column, byte row) {
    return AT(wide, 40, column, row);
}

byte by_pixel(byte x, byte y) {
    return AT(handheld, 20, x >> 3, y >> 3);
}

byte by_big_pixel(byte x, byte y) {
    return AT(chunky, 16, x >> 4, y >> 4);
}

int main(void) {
    do result = by_cell(result, 1) + by_pixel(result, 9) + by_big_pixel(result, 17);
    while (result);
    return 0;
}
