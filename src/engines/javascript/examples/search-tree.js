class Node {
  left = null;
  right = null;
  constructor(key) {
    this.key = key;
  }
}

function insert(node, key) {
  if (node === null) return new Node(key);
  if (key < node.key) {
    node.left = insert(node.left, key);
  } else {
    node.right = insert(node.right, key);
  }
  return node;
}

const root = new Node(50);
for (const key of [30, 70, 40, 60, 20, 45]) {
  insert(root, key);
}
