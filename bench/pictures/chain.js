function reverse(node) {
  if (node.next === null) return node;
  const last = reverse(node.next);
  node.next.next = node;
  node.next = null;
  return last;
}

let head = null;
for (let value = 1000; value > 0; value--) head = { value, next: head };
head = reverse(head);
