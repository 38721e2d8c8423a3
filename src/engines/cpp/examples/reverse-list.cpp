struct Node {
    int value;
    Node* next;
};

Node* reverse(Node* node) {
    if (node->next == nullptr) return node;
    Node* last = reverse(node->next);
    node->next->next = node;
    node->next = nullptr;
    return last;
}

int main() {
    Node* head = nullptr;
    for (int value = 4; value >= 1; value--) {
        head = new Node{value, head};
    }
    head = reverse(head);
    return 0;
}
