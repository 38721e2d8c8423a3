function insert(node, key) {
  if (node === null) return { key, left: null, right: null };
  if (key < node.key) node.left = insert(node.left, key);
  else node.right = insert(node.right, key);
  return node;
}

let root = null;
for (let i = 1; i <= 1000; i++) root = insert(root, (i * 7919) % 10007);
