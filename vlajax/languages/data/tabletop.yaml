# In task order. All languages but English are model-translated.
- name: put_the_red_block_on_the_plate
  en: put the red block on the plate
  zh: 把红色积木放到盘子上
  fr: mets le bloc rouge sur l'assiette
  ja: 赤いブロックを皿の上に置いて
  ko: 빨간 블록을 접시 위에 놓아 줘
  es: pon el bloque rojo sobre el plato
  pt: coloque o bloco vermelho no prato
  ar: ضع المكعب الأحمر على الطبق
  th: วางบล็อกสีแดงบนจาน
  vi: đặt khối màu đỏ lên đĩa
- name: put_the_red_block_in_the_bowl
  en: put the red block in the bowl
  zh: 把红色积木放进碗里
  fr: mets le bloc rouge dans le bol
  ja: 赤いブロックをボウルに入れて
  ko: 빨간 블록을 그릇에 넣어 줘
  es: pon el bloque rojo en el cuenco
  pt: coloque o bloco vermelho na tigela
  ar: ضع المكعب الأحمر في الوعاء
  th: วางบล็อกสีแดงลงในชาม
  vi: đặt khối màu đỏ vào bát
- name: put_the_red_block_in_the_box
  en: put the red block in the box
  zh: 把红色积木放进盒子里
  fr: mets le bloc rouge dans la boîte
  ja: 赤いブロックを箱に入れて
  ko: 빨간 블록을 상자에 넣어 줘
  es: pon el bloque rojo en la caja
  pt: coloque o bloco vermelho na caixa
  ar: ضع المكعب الأحمر في الصندوق
  th: วางบล็อกสีแดงลงในกล่อง
  vi: đặt khối màu đỏ vào hộp
- name: put_the_blue_block_on_the_plate
  en: put the blue block on the plate
  zh: 把蓝色积木放到盘子上
  fr: mets le bloc bleu sur l'assiette
  ja: 青いブロックを皿の上に置いて
  ko: 파란 블록을 접시 위에 놓아 줘
  es: pon el bloque azul sobre el plato
  pt: coloque o bloco azul no prato
  ar: ضع المكعب الأزرق على الطبق
  th: วางบล็อกสีน้ำเงินบนจาน
  vi: đặt khối màu xanh dương lên đĩa
- name: put_the_blue_block_in_the_bowl
  en: put the blue block in the bowl
  zh: 把蓝色积木放进碗里
  fr: mets le bloc bleu dans le bol
  ja: 青いブロックをボウルに入れて
  ko: 파란 블록을 그릇에 넣어 줘
  es: pon el bloque azul en el cuenco
  pt: coloque o bloco azul na tigela
  ar: ضع المكعب الأزرق في الوعاء
  th: วางบล็อกสีน้ำเงินลงในชาม
  vi: đặt khối màu xanh dương vào bát
- name: put_the_blue_block_in_the_box
  en: put the blue block in the box
  zh: 把蓝色积木放进盒子里
  fr: mets le bloc bleu dans la boîte
  ja: 青いブロックを箱に入れて
  ko: 파란 블록을 상자에 넣어 줘
  es: pon el bloque azul en la caja
  pt: coloque o bloco azul na caixa
  ar: ضع المكعب الأزرق في الصندوق
  th: วางบล็อกสีน้ำเงินลงในกล่อง
  vi: đặt khối màu xanh dương vào hộp
- name: put_the_red_ball_on_the_plate
  en: put the red ball on the plate
  zh: 把红色的球放到盘子上
  fr: mets la balle rouge sur l'assiette
  ja: 赤いボールを皿の上に置いて
  ko: 빨간 공을 접시 위에 놓아 줘
  es: pon la pelota roja sobre el plato
  pt: coloque a bola vermelha no prato
  ar: ضع الكرة الحمراء على الطبق
  th: วางลูกบอลสีแดงบนจาน
  vi: đặt quả bóng màu đỏ lên đĩa
- name: put_the_red_ball_in_the_bowl
  en: put the red ball in the bowl
  zh: 把红色的球放进碗里
  fr: mets la balle rouge dans le bol
  ja: 赤いボールをボウルに入れて
  ko: 빨간 공을 그릇에 넣어 줘
  es: pon la pelota roja en el cuenco
  pt: coloque a bola vermelha na tigela
  ar: ضع الكرة الحمراء في الوعاء
  th: วางลูกบอลสีแดงลงในชาม
  vi: đặt quả bóng màu đỏ vào bát
- name: put_the_red_ball_in_the_box
  en: put the red ball in the box
  zh: 把红色的球放进盒子里
  fr: mets la balle rouge dans la boîte
  ja: 赤いボールを箱に入れて
  ko: 빨간 공을 상자에 넣어 줘
  es: pon la pelota roja en la caja
  pt: coloque a bola vermelha na caixa
  ar: ضع الكرة الحمراء في الصندوق
  th: วางลูกบอลสีแดงลงในกล่อง
  vi: đặt quả bóng màu đỏ vào hộp
- name: put_the_blue_ball_on_the_plate
  en: put the blue ball on the plate
  zh: 把蓝色的球放到盘子上
  fr: mets la balle bleue sur l'assiette
  ja: 青いボールを皿の上に置いて
  ko: 파란 공을 접시 위에 놓아 줘
  es: pon la pelota azul sobre el plato
  pt: coloque a bola azul no prato
  ar: ضع الكرة الزرقاء على الطبق
  th: วางลูกบอลสีน้ำเงินบนจาน
  vi: đặt quả bóng màu xanh dương lên đĩa
- name: put_the_blue_ball_in_the_bowl
  en: put the blue ball in the bowl
  zh: 把蓝色的球放进碗里
  fr: mets la balle bleue dans le bol
  ja: 青いボールをボウルに入れて
  ko: 파란 공을 그릇에 넣어 줘
  es: pon la pelota azul en el cuenco
  pt: coloque a bola azul na tigela
  ar: ضع الكرة الزرقاء في الوعاء
  th: วางลูกบอลสีน้ำเงินลงในชาม
  vi: đặt quả bóng màu xanh dương vào bát
- name: put_the_blue_ball_in_the_box
  en: put the blue ball in the box
  zh: 把蓝色的球放进盒子里
  fr: mets la balle bleue dans la boîte
  ja: 青いボールを箱に入れて
  ko: 파란 공을 상자에 넣어 줘
  es: pon la pelota azul en la caja
  pt: coloque a bola azul na caixa
  ar: ضع الكرة الزرقاء في الصندوق
  th: วางลูกบอลสีน้ำเงินลงในกล่อง
  vi: đặt quả bóng màu xanh dương vào hộp
