//# allFunctionsCalledOnLoad
import{Ai as e,Ln as t,go as n}from"./shared-Dc_TN7ne.js";function r(){return e(t,{title:n(`missing-title`),children:n(`missing-text`)})}export{r as Page};