#include "notation/write/tree.h"

#include <stdlib.h>

/* Within both of these a node is drawn as its board, and otherwise as its queen's cell. */
#define BOARDS_MAX_N 8
#define BOARDS_MAX_LEAVES 64

/* In pixels. */
enum {
    CELL = 12,
    MARGIN = 16,
    HEADING = 52,
};

struct tree_layout {
    bool has_boards;
    int node_width;
    int node_height;
    int across; /* from one leaf to the next */
    int down;   /* from one depth to the next */
    int left;
};

enum classic_verdict tree_grow(const struct classic_step *step, void *context)
{
    struct tree *tree = context;
    const struct tree_node *current = &tree->nodes[tree->current];
    if (step->op == CLASSIC_REMOVE) {
        tree->current = current->parent;
    } else if (step->op == CLASSIC_PLACE) {
        tree->is_too_large = tree->queens == TREE_MAX_QUEENS;
        if (tree->is_too_large) {
            return CLASSIC_STOP;
        }
        /* A first child goes below its parent, and any other further to the right. */
        int leaf = current->last_leaf + (tree->current != tree->queens);
        tree->nodes[++tree->queens] =
            (struct tree_node){tree->current, current->depth + 1, step->row, step->col, leaf, leaf};
        tree->current = tree->queens;
        for (int node = tree->current; node > 0;) {
            node = tree->nodes[node].parent;
            tree->nodes[node].last_leaf = leaf;
        }
    }
    bool stops = step->op == CLASSIC_SOLUTION && tree->stops_at_solution;
    return stops ? CLASSIC_STOP : CLASSIC_CONTINUE;
}

static bool is_solution(const struct tree *tree, int node)
{
    return tree->nodes[node].depth == tree->n;
}

static bool is_dead_end(const struct tree *tree, int node)
{
    bool has_child = node < tree->queens && tree->nodes[node + 1].parent == node;
    return !has_child && !is_solution(tree, node);
}

/* Is the cell in an empty row, and under attack? */
static bool is_ruled_out(const struct tree *tree, int node, int row, int col)
{
    bool is_attacked = false;
    for (; node > 0; node = tree->nodes[node].parent) {
        const struct tree_node *queen = &tree->nodes[node];
        if (queen->row == row) {
            return false;
        }
        is_attacked |= queen->col == col || abs(queen->col - col) == abs(queen->row - row);
    }
    return is_attacked;
}

static void draw_board(FILE *out, const struct tree *tree, int node)
{
    int n = tree->n;
    fputs("<path fill=\"#ccc\" d=\"M0 0", out);
    for (int cell = 0; cell < n * n; cell++) {
        if (is_ruled_out(tree, node, cell / n, cell % n)) {
            fprintf(out, "M%d %dh%dv%dh-%dz", cell % n * CELL, cell / n * CELL, CELL, CELL, CELL);
        }
    }
    fputs("\"/><path stroke=\"#888\" stroke-width=\".5\" d=\"M0 0", out);
    for (int line = CELL; line < n * CELL; line += CELL) {
        fprintf(out, "M0 %dh%dM%d 0v%d", line, n * CELL, line, n * CELL);
    }
    fputs("\"/>", out);
    for (; node > 0; node = tree->nodes[node].parent) {
        fprintf(out, "<use href=\"#queen\" x=\"%d\" y=\"%d\"/>", tree->nodes[node].col * CELL,
                tree->nodes[node].row * CELL);
    }
}

static int middle_of(const struct tree_node *node, const struct tree_layout *layout)
{
    return layout->left + (node->first_leaf + node->last_leaf + 1) * layout->across / 2;
}

static void draw_node(FILE *out, const struct tree *tree, int node,
                      const struct tree_layout *layout)
{
    const struct tree_node *queen = &tree->nodes[node];
    int width = layout->node_width;
    int height = layout->node_height;
    int x = middle_of(queen, layout);
    int y = MARGIN + HEADING + queen->depth * layout->down;
    if (node > 0) {
        fprintf(out, "<path stroke=\"#000\" d=\"M%d %dL%d %d\"/>", x, y,
                middle_of(&tree->nodes[queen->parent], layout), y - layout->down + height);
    }
    const char *kind = is_solution(tree, node)   ? "solution"
                       : is_dead_end(tree, node) ? "dead-end"
                                                 : NULL;
    fprintf(out, "<g class=\"%s\" transform=\"translate(%d %d)\">", node ? "node" : "root",
            x - width / 2, y);
    if (layout->has_boards) {
        draw_board(out, tree, node);
    } else if (node > 0) {
        fprintf(out, "<text x=\"%d\" y=\"13\">%d:%d</text>", width / 2, queen->row, queen->col);
    }
    fprintf(out, "<path fill=\"none\" stroke=\"#000\" stroke-width=\"%s\" d=\"M0 0h%dv%dH0z\"/>",
            is_solution(tree, node) ? "2.5" : "1", width, height);
    if (kind) {
        fprintf(out, "<use href=\"#%s\" x=\"%d\" y=\"%d\"/>", kind, width / 2, height + 13);
    }
    fputs("</g>\n", out);
}

static void print_title(FILE *out, const struct tree *tree)
{
    fprintf(out, "%s, n = %d%s: %d %s placed", tree->title, tree->n,
            tree->stops_at_solution ? ", to the first solution" : "", tree->queens,
            tree->queens == 1 ? "queen" : "queens");
}

static void draw_heading(FILE *out, const struct tree *tree, bool has_boards)
{
    fputs("<g transform=\"translate(16 28)\"><text font-size=\"14\" font-weight=\"bold\">", out);
    print_title(out, tree);
    fprintf(
        out,
        "</text><g transform=\"translate(0 22)\" font-size=\"12\">"
        "<use href=\"#solution\" x=\"6\" y=\"-4\"/><text x=\"18\">solution</text>"
        "<use href=\"#dead-end\" x=\"90\" y=\"-4\"/><text x=\"102\">dead end</text>%s</g></g>\n",
        has_boards ? "<path fill=\"#ccc\" stroke=\"#888\" stroke-width=\".5\" "
                     "d=\"M176-10h12v12h-12z\"/><text x=\"194\">attacked cell</text>"
                   : "<text x=\"176\">A node is a queen's row:column.</text>");
}

void tree_svg(FILE *out, const struct tree *tree)
{
    int leaves = tree->nodes[0].last_leaf + 1;
    int side = tree->n * CELL;
    int label = tree->n > 10 ? 38 : 26;
    struct tree_layout layout =
        tree->n <= BOARDS_MAX_N && leaves <= BOARDS_MAX_LEAVES
            ? (struct tree_layout){true, side, side, side + 16, side + 32, 0}
            : (struct tree_layout){false, label, 18, label + 6, 52, 0};
    int depth = 0;
    for (int node = 0; node <= tree->queens; node++) {
        depth = tree->nodes[node].depth > depth ? tree->nodes[node].depth : depth;
    }
    int width = 2 * MARGIN + leaves * layout.across;
    int title_width = tree->stops_at_solution ? 620 : 440;
    width = width < title_width ? title_width : width;
    int height = 2 * MARGIN + HEADING + depth * layout.down + layout.node_height + 20;
    layout.left = (width - leaves * layout.across) / 2;

    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" viewBox=\"0 0 %d %d\" "
            "width=\"%d\" height=\"%d\" font-family=\"Helvetica,Arial,sans-serif\">\n<title>",
            width, height, width, height);
    print_title(out, tree);
    fputs("</title>\n<defs><path id=\"queen\" d=\"M2.8 10 1.4 3.2 4.3 6 6 1.8 7.7 6 10.6 3.2 9.2 "
          "10z\"/>"
          "<path id=\"solution\" fill=\"none\" stroke=\"#000\" stroke-width=\"2.2\" d=\"M-5.5 0l4 "
          "4 7-9\"/>"
          "<path id=\"dead-end\" stroke=\"#000\" stroke-width=\"1.4\" d=\"M-4-4l8 8m0-8-8 "
          "8\"/></defs>\n"
          "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
          out);
    draw_heading(out, tree, layout.has_boards);
    fputs("<g font-size=\"11\" text-anchor=\"middle\">\n", out);
    for (int node = 0; node <= tree->queens; node++) {
        draw_node(out, tree, node, &layout);
    }
    fputs("</g></svg>\n", out);
}

void tree_dot(FILE *out, const struct tree *tree)
{
    fputs("digraph search {\n  label=\"", out);
    print_title(out, tree);
    fputs("\";\n  ordering=out;\n  node [shape=box, width=0, height=0];\n  0 [shape=point, "
          "width=0.1];\n",
          out);
    for (int node = 1; node <= tree->queens; node++) {
        const struct tree_node *queen = &tree->nodes[node];
        const char *style = is_solution(tree, node)   ? ", peripheries=2"
                            : is_dead_end(tree, node) ? ", style=dashed"
                                                      : "";
        fprintf(out, "  %d [label=\"%d:%d\"%s];\n  %d -> %d;\n", node, queen->row, queen->col,
                style, queen->parent, node);
    }
    fputs("}\n", out);
}
