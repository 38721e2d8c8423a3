class Node:
    def __init__(self, value, next):
        self.value = value
        self.next = next


def reverse(node):
    if node.next is None:
        return node
    last = reverse(node.next)
    node.next.next = node
    node.next = None
    return last


head = Node(1, Node(2, Node(3, Node(4, None))))
head = reverse(head)
