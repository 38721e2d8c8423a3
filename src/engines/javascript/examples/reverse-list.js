class Node {
  value;
  next;
  constructor(value, next) {
    this.value = value;
    this.next = next;
  }
}

function reverse(node) {
  if (node.next === null) return node;
  const last = reverse(node.next);
  node.next.next = node;
  node.next = null;
  return last;
}

let head = null;
for (const value of [4, 3, 2, 1]) {
  head = new Node(value, head);
}
head = reverse(head);
