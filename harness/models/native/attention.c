/* Self-attention in float32, for texts laid end to end, with or without DeBERTa's relative positions.
 *
 * PyTorch has to pad the texts, and to score each token against twice as many distances as it has. */

#include <math.h>

#include "vectors.h"

enum {
    WIDTH = 64, /* of a head */
    LONGEST_TEXT = 512,
    TILE_QUERIES = 4,
    BLOCK_QUERIES = 8 * TILE_QUERIES,
};

/* One head of one text. */
typedef struct {
    const float *queries, *keys, *values; /* a token's are `stride` after those of the token before */
    int64_t stride, length;
    float scale;
    /* WIDTH rows, `distances` apart, each pointed to at distance 0. NULL with no relative positions. */
    const float *position_keys, *position_queries;
    int64_t distances;
} Head;

typedef union {
    __m256 vectors[LONGEST_TEXT / LANES];
    float each[LONGEST_TEXT];
} Scores;

/* Past the last token, tiles repeat it, and what comes of that is dropped. */
INLINE int64_t within(const Head *h, int64_t token) { return least(token, h->length - 1); }

INLINE void transpose_keys(const Head *h, __m256 keys[WIDTH], int64_t first) {
    for (int d = 0; d < WIDTH; d += LANES) {
        __m256 square[LANES];
        for (int n = 0; n < LANES; n++) square[n] = _mm256_loadu_ps(h->keys + within(h, first + n) * h->stride + d);
        transpose(square);
        for (int n = 0; n < LANES; n++) keys[d + n] = square[n];
    }
}

INLINE __m256 reversed(__m256 x) { return _mm256_permutevar8x32_ps(x, _mm256_set_epi32(0, 1, 2, 3, 4, 5, 6, 7)); }

/* Four queries against eight keys. Query i and key j read the position keys at j - i, and the position
 * queries at i - j, which falls as j rises: so that score is summed with its lanes reversed. */
INLINE void score_tile(const Head *h, const __m256 keys[WIDTH], int64_t i, int64_t j, Scores *scores,
                       bool is_relative) {
    __m256 forward[TILE_QUERIES] = {0}, backward[TILE_QUERIES] = {0};
    const float *query[TILE_QUERIES];
    for (int r = 0; r < TILE_QUERIES; r++) query[r] = h->queries + within(h, i + r) * h->stride;
    for (int d = 0; d < WIDTH; d++)
        for (int r = 0; r < TILE_QUERIES; r++) {
            __m256 key = keys[d] * h->scale;
            if (is_relative) {
                int64_t row = d * h->distances, ahead = j - i - r;
                key += _mm256_loadu_ps(h->position_keys + row + ahead);
                backward[r] += reversed(keys[d]) * _mm256_loadu_ps(h->position_queries + row - ahead - (LANES - 1));
            }
            forward[r] += query[r][d] * key;
        }
    for (int r = 0; r < TILE_QUERIES; r++) scores[r].vectors[j / LANES] = forward[r] + reversed(backward[r]);
}

/* For x <= 0, as 2^n times a Taylor series of the rest. The floor keeps slow subnormal numbers away. */
INLINE __m256 exponential(__m256 x) {
    x = _mm256_max_ps(_mm256_set1_ps(-60), x);
    __m256 n = _mm256_round_ps(x * (float)M_LOG2E, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
    __m256 rest = x - n * (float)M_LN2, series = _mm256_set1_ps(1);
    for (int term = 7; term > 0; term--) series = 1 + series * rest * (1.0f / term);
    __m256i power = _mm256_slli_epi32(_mm256_cvtps_epi32(n + 127), 23);
    return series * _mm256_castsi256_ps(power);
}

/* The values, weighted by the softmax of one query's scores. */
INLINE void mix_values(const Head *h, Scores *scores, float *out) {
    int64_t vectors = pieces(h->length, LANES);
    for (int64_t j = h->length; j < vectors * LANES; j++) scores->each[j] = -INFINITY;
    __m256 highs = scores->vectors[0], totals = {0}, sums[WIDTH / LANES] = {0};
    for (int64_t v = 1; v < vectors; v++) highs = _mm256_max_ps(highs, scores->vectors[v]);
    float highest = highs[0], total = 0;
    for (int n = 1; n < LANES; n++) highest = highs[n] > highest ? highs[n] : highest;
    for (int64_t v = 0; v < vectors; v++) totals += scores->vectors[v] = exponential(scores->vectors[v] - highest);
    for (int n = 0; n < LANES; n++) total += totals[n];
    for (int64_t j = 0; j < h->length; j++)
        for (int v = 0; v < WIDTH / LANES; v++)
            sums[v] += scores->each[j] * _mm256_loadu_ps(h->values + j * h->stride + v * LANES);
    for (int v = 0; v < WIDTH / LANES; v++) _mm256_storeu_ps(out + v * LANES, sums[v] * (1 / total));
}

static void attend_head(Head h, float *out, int64_t out_stride) {
    /* Too large for the stack of some threads. */
    static _Thread_local __m256 keys[LONGEST_TEXT / LANES][WIDTH];
    static _Thread_local Scores scores[BLOCK_QUERIES];
    static _Thread_local float values[LONGEST_TEXT][WIDTH];
    for (int64_t j = 0; j < h.length; j += LANES) transpose_keys(&h, keys[j / LANES], j);
    /* Where they lie, the values of all the tokens would crowd into a few sets of the cache. */
    for (int64_t j = 0; j < h.length; j++)
        for (int d = 0; d < WIDTH; d++) values[j][d] = h.values[j * h.stride + d];
    Head gathered = {.values = values[0], .stride = WIDTH, .length = h.length};
    for (int64_t first = 0; first < h.length; first += BLOCK_QUERIES) {
        int64_t end = least(first + BLOCK_QUERIES, h.length);
        for (int64_t j = 0; j < h.length; j += LANES)
            for (int64_t i = first; i < end; i += TILE_QUERIES)
                /* Two calls, so that each is compiled with no test in its loop. */
                if (h.position_keys)
                    score_tile(&h, keys[j / LANES], i, j, scores + i - first, true);
                else
                    score_tile(&h, keys[j / LANES], i, j, scores + i - first, false);
        for (int64_t i = first; i < end; i++) mix_values(&gathered, scores + i - first, out + i * out_stride);
    }
}

/* A row of `projected` is a token's query, key and value, and text t is rows starts[t] to starts[t + 1].
 * The position tables are heads by WIDTH by `distances`, and reach LANES past the longest text each way. */
void attend_1(const float *projected, const int64_t *starts, int64_t texts, int64_t heads, float scale,
              const float *position_keys, const float *position_queries, int64_t distances, float *out,
              int threads) {
    int64_t width = heads * WIDTH;
#pragma omp parallel for collapse(2) schedule(dynamic) num_threads(threads)
    for (int64_t head = 0; head < heads; head++)
        for (int64_t text = 0; text < texts; text++) {
            const float *first = projected + starts[text] * 3 * width + head * WIDTH;
            int64_t length = starts[text + 1] - starts[text], zero = head * WIDTH * distances + distances / 2;
            Head h = {first, first + width, first + 2 * width, 3 * width, length, scale, .distances = distances};
            if (position_keys) {
                h.position_keys = position_keys + zero;
                h.position_queries = position_queries + zero;
            }
            attend_head(h, out + starts[text] * width + head * WIDTH, width);
        }
}
