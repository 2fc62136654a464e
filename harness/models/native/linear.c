/* A linear layer in float32 for AVX2 processors: out = rows * weight' + bias. kernel.py calls it.
 *
 * It reads the weights as the model's file holds them, so a model needs no loading. Each row's sums are
 * made in one fixed order, so a row's result depends neither on its batch nor on the number of threads. */

#include "vectors.h"

enum {
    /* A tile's sums fill 12 of the 16 vector registers. */
    TILE_ROWS = 6,
    TILE_VECTORS = 2,
    TILE_OUTPUTS = TILE_VECTORS * LANES,
    STEP_INPUTS = 16,
    /* A block of weights, 128 KB, stays in a core's second cache while all the rows pass by. */
    BLOCK_OUTPUTS = 32,
    BLOCK_INPUTS = 1024,
    /* With fewer rows, copying a block of weights would be much of a task. */
    FEWEST_TASK_ROWS = 32 * TILE_ROWS,
    TASKS_A_THREAD = 4,
};

typedef struct {
    const float *rows;  /* count by inputs */
    const void *weight; /* outputs by inputs */
    bool is_half;       /* whether the weights are float16 */
    const float *bias;
    float *out; /* count by outputs, with its rows out_stride apart */
    int64_t count, inputs, outputs, out_stride;
} Product;

typedef struct {
    int64_t start, end;
} Range;

INLINE __m256 weights_at(const Product *p, int64_t output, int64_t input) {
    int64_t at = output * p->inputs + input;
    if (p->is_half)
        return _mm256_cvtph_ps(_mm_loadu_si128((const __m128i_u *)((const uint16_t *)p->weight + at)));
    return _mm256_loadu_ps((const float *)p->weight + at);
}

/* The weights of one tile's outputs, laid out input by input. */
typedef __m256 Panel[BLOCK_INPUTS][TILE_VECTORS];

INLINE void fill_panel(const Product *p, Panel panel, int64_t output, Range inputs) {
    for (int v = 0; v < TILE_VECTORS; v++)
        for (int64_t input = inputs.start; input < inputs.end; input += LANES) {
            __m256 square[LANES];
            for (int n = 0; n < LANES; n++) square[n] = weights_at(p, output + v * LANES + n, input);
            transpose(square);
            for (int n = 0; n < LANES; n++) panel[input - inputs.start + n][v] = square[n];
        }
}

INLINE void multiply_tile(const Product *p, Panel panel, int64_t row, int64_t output, Range inputs) {
    const float *from[TILE_ROWS];
    float *to[TILE_ROWS];
    __m256 sums[TILE_ROWS][TILE_VECTORS];
    for (int r = 0; r < TILE_ROWS; r++) {
        /* Past the last row, the tile repeats it, and those sums are dropped. */
        int64_t its = least(row + r, p->count - 1);
        from[r] = p->rows + its * p->inputs + inputs.start;
        to[r] = p->out + its * p->out_stride + output;
        __builtin_prefetch(to[r]);
        for (int v = 0; v < TILE_VECTORS; v++) sums[r][v] = _mm256_setzero_ps();
    }
    for (int64_t done = 0; done < inputs.end - inputs.start; done += STEP_INPUTS) {
#pragma GCC unroll 16
        for (int k = 0; k < STEP_INPUTS; k++)
            for (int r = 0; r < TILE_ROWS; r++)
                for (int v = 0; v < TILE_VECTORS; v++)
                    sums[r][v] = _mm256_fmadd_ps(_mm256_set1_ps(from[r][k]), panel[k][v], sums[r][v]);
        panel += STEP_INPUTS;
        for (int r = 0; r < TILE_ROWS; r++) {
            from[r] += STEP_INPUTS;
            /* Keeps the pointer in a register. Left free, GCC may put it on the stack and lose a fifth. */
            __asm__("" : "+r"(from[r]));
        }
    }
    for (int r = 0; r < TILE_ROWS; r++) {
        const float *so_far = inputs.start ? to[r] : p->bias + output;
        if (row + r < p->count)
            for (int v = 0; v < TILE_VECTORS; v++)
                _mm256_storeu_ps(to[r] + v * LANES, sums[r][v] + _mm256_loadu_ps(so_far + v * LANES));
    }
}

static void multiply_block(Product p, Range rows, Range outputs) {
    /* Too large for the stack of some threads. */
    static _Thread_local _Alignas(64) Panel panels[BLOCK_OUTPUTS / TILE_OUTPUTS];
    int64_t tiles = (outputs.end - outputs.start) / TILE_OUTPUTS;
    for (int64_t input = 0; input < p.inputs; input += BLOCK_INPUTS) {
        Range inputs = {input, least(input + BLOCK_INPUTS, p.inputs)};
        for (int64_t t = 0; t < tiles; t++) fill_panel(&p, panels[t], outputs.start + t * TILE_OUTPUTS, inputs);
        for (int64_t row = rows.start; row < rows.end; row += TILE_ROWS)
            for (int64_t t = 0; t < tiles; t++)
                multiply_tile(&p, panels[t], row, outputs.start + t * TILE_OUTPUTS, inputs);
    }
}

/* `inputs` and `outputs` are positive multiples of 16, and `count` is positive. */
void linear_1(const float *rows, const void *weight, bool is_half, const float *bias, float *out,
              int64_t count, int64_t inputs, int64_t outputs, int64_t out_stride, int threads) {
    Product p = {rows, weight, is_half, bias, out, count, inputs, outputs, out_stride};
    /* Threads share out the outputs, and the rows too if that leaves them too few tasks. */
    int64_t bands = pieces(TASKS_A_THREAD * threads, pieces(outputs, BLOCK_OUTPUTS));
    int64_t band = TILE_ROWS * pieces(count, TILE_ROWS * least(bands, pieces(count, FEWEST_TASK_ROWS)));
#pragma omp parallel for collapse(2) schedule(dynamic) num_threads(threads)
    for (int64_t row = 0; row < count; row += band)
        for (int64_t output = 0; output < outputs; output += BLOCK_OUTPUTS)
            multiply_block(p, (Range){row, least(row + band, count)},
                           (Range){output, least(output + BLOCK_OUTPUTS, outputs)});
}
