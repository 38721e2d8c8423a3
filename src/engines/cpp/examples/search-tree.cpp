struct Node {
    int key;
    Node* left;
    Node* right;
};

Node* insert(Node* node, int key) {
    if (node == nullptr) return new Node{key, nullptr, nullptr};
    if (key < node->key) {
        node->left = insert(node->left, key);
    } else {
        node->right = insert(node->right, key);
    }
    return node;
}

int main() {
    Node* root = new Node{50, nullptr, nullptr};
    int keys[] = {30, 70, 40, 60, 20, 45};
    for (int key : keys) {
        insert(root, key);
    }
    return 0;
}
